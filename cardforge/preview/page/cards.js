// The cards of a state: which is which from one save to the next.

export const isComponent = (deck) => ["token", "board"].includes(deck.kind);

export function fieldText(value) {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map(fieldText).join(", ");
  return Object.entries(value).map(([key, item]) => `${key}: ${fieldText(item)}`).join(", ");
}

// Gives each card its `key`, its `deck`, its `findings` and `was`: the key of the card that it succeeds.
// The state gets `removed`: the earlier cards that have no successor.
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
  const succeeded = new Set([...state.cards.values()].map((card) => card.was));
  state.removed = [...(before?.cards.values() ?? [])].filter((card) => !succeeded.has(card.key));
}
