// The cards of a state: which is which from one save to the next, and which of them a search finds.

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const fieldKey = (name) => folded(name).replace(/[\s_-]+/g, "");

export const isComponent = (deck) => ["token", "board"].includes(deck.kind);

export function fieldText(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(fieldText).join(", ");
  return Object.entries(value).map(([key, item]) => `${key}: ${fieldText(item)}`).join(", ");
}

// Gives each card its `key`, its `deck`, its `findings` and `was`: the key of the card that it succeeds.
export function link(state, before) {
  state.cards = new Map();
  for (const deck of state.decks) {
    for (const card of deck.cards) {
      card.key = `${encodeURIComponent(deck.id)}/${encodeURIComponent(card.id)}`;
      card.deck = deck;
      card.findings = card.findings.map((position) => state.findings[position]);
      for (const finding of card.findings) finding.cardKey ??= card.key;
      state.cards.set(card.key, card);
    }
  }
  for (const deck of state.decks) {
    // An id can come from the name, so a renamed card is one that stands where another has gone.
    const old = before?.decks.find((each) => each.id === deck.id)?.cards ?? [];
    const gone = old.filter((card) => !state.cards.has(card.key));
    for (const card of deck.cards) {
      const former = before?.cards.get(card.key) ?? gone.shift();
      card.was = former?.key;
      card.isChanged = Boolean(before) && ["front", "back", "count"].some((key) => card[key] !== former?.[key]);
    }
  }
}

// Every word must match. `suit:hearts` looks in one field, and quotes keep words together.
export function matcher(query) {
  const terms = [...query.matchAll(/(?:([^\s:"]+):)?(?:"([^"]*)"?|(\S+))/g)].map(([whole, field, quoted, word]) => ({
    whole: folded(field ? whole : (quoted ?? word)),
    field: field && fieldKey(field),
    value: folded(quoted ?? word),
  }));
  return (card) => terms.every(({ whole, field, value }) => {
    const { fields, all } = (card.searched ??= searched(card));
    return fields.has(field) ? fields.get(field).includes(value) : all.includes(whole);
  });
}

function searched(card) {
  const own = [["name", card.name], ["id", card.id], ...Object.entries(card.fields)];
  const fields = new Map(own.map(([name, value]) => [fieldKey(name), folded(fieldText(value))]));
  const all = [...fields.values()].join("\n");
  const findings = card.findings.map(({ severity, code, message }) => `${severity} ${code} ${message}`).join("\n");
  const implied = { deck: `${card.deck.id} ${card.deck.name}`, count: String(card.count), finding: findings };
  for (const [name, value] of Object.entries(implied)) if (!fields.has(name)) fields.set(name, folded(value));
  return { fields, all };
}
