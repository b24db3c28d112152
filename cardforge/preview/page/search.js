// Reads what is typed in the search box, and finds the cards that meet all of it.

import { fieldText } from "./cards.js";

const SUITS = { "♥": "hearts", "♡": "hearts", "♦": "diamonds", "♢": "diamonds", "♣": "clubs", "♧": "clubs", "♠": "spades", "♤": "spades" };
const NUMBER = /^[-+]?\d+(\.\d+)?$/;
const COMPARISON = /^(<=|>=|<|>)([-+]?\d+(?:\.\d+)?)$/;
const COMPARE = { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b };
const PICTURE_PATH = /\.(png|jpe?g|webp|svg|gif|bmp|tiff?|avif)$/i;
const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;
// A quoted phrase, a colon, or a word.
const TOKEN = /"[^"]*"?|:|[^\s:"]+/g;

const straightened = (text) => text.replace(/[‘’ʼ´`]/g, "'").replace(/[“”„]/g, '"').replaceAll("−", "-");
const folded = (text) => straightened(text).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const fieldKey = (name) => folded(name).replace(/[\s_-]+/g, "");
const unquoted = (token) => token.replaceAll('"', "");

// `finds` tests a card. `unknown` lists the words before a colon that are no card's field.
export function readSearch(query, cards) {
  const fields = new Set(cards.flatMap((card) => [...indexOf(card).fields.keys()]));
  const terms = termsOf(folded(query), fields);
  const tests = terms.map((term) => testFor(term, cards));
  return {
    finds: (card) => tests.every((test) => test(indexOf(card))),
    unknown: terms.map((term) => term.unknownField).filter(Boolean),
  };
}

// The game's own headers, as written, and the fields that every card has.
export function fieldNames(cards) {
  const names = new Map();
  for (const card of cards) {
    for (const name of ["name", ...Object.keys(card.fields)]) if (!names.has(fieldKey(name))) names.set(fieldKey(name), name);
  }
  for (const name of ["deck", "count", "finding"]) if (!names.has(name)) names.set(name, name);
  return [...names.values()];
}

// A search that finds something in this game, to show the form by: the commonest short value of any field.
export function exampleSearch(cards) {
  const counts = new Map();
  for (const card of cards) {
    for (const [name, value] of Object.entries(card.fields)) {
      if (typeof value !== "string" || !/^[\p{L}\d]{1,10}$/u.test(value) || name.length > 10) continue;
      counts.set(`${name}:${value}`, (counts.get(`${name}:${value}`) ?? 0) + 1);
    }
  }
  const [commonest] = [...counts].sort((one, other) => other[1] - one[1]);
  return commonest?.[0] ?? "field:value";
}

function termsOf(query, fields) {
  const tokens = query.match(TOKEN) ?? [];
  const terms = [];
  let words = [];
  const takeWords = () => terms.push(...words.splice(0).map((word) => ({ value: unquoted(word) })));
  while (tokens.length) {
    const token = tokens.shift();
    if (token !== ":") words.push(token);
    if (token !== ":" || !words.length) continue;
    // A header can be several words, as in "mana cost:1". The longest one that the game has is meant.
    const keyFrom = (start) => fieldKey(unquoted(words.slice(start).join("")));
    const start = words.findIndex((_, position) => fields.has(keyFrom(position)));
    if (start < 0) {
      // Rules are full of colons, as in "Attack: 2".
      terms.push({ value: `${unquoted(words.at(-1))}:`, unknownField: unquoted(words.pop()) });
    } else {
      terms.push({ field: keyFrom(start), value: unquoted(tokens.shift() ?? "") });
      words = words.slice(0, start);
    }
    takeWords();
  }
  takeWords();
  return terms;
}

function testFor({ field, value }, cards) {
  const valuesOf = (index) => (field ? [index.fields.get(field) ?? ""] : index.prose);
  const comparison = field && value.match(COMPARISON);
  if (comparison) {
    const [, sign, limit] = comparison;
    return (index) => valuesOf(index).some((text) => NUMBER.test(text) && COMPARE[sign](Number(text), Number(limit)));
  }
  const suit = SUITS[value] ?? (field && Object.values(SUITS).includes(value) && value);
  if (suit) {
    // A suit's sign means the cards of that suit, if there are any, rather than those whose rules mention it.
    const hasSuit = (index) => valuesOf(index).some((text) => (SUITS[text] ?? text) === suit);
    if (cards.some((card) => hasSuit(indexOf(card)))) return hasSuit;
  }
  const pattern = patternFor(value, Boolean(field));
  return (index) => valuesOf(index).some((text) => text && pattern.test(text));
}

// A number is found only whole. In one field a word is found only from its start, so `rank:a` is not the Jack.
function patternFor(value, isInField) {
  const literal = value.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  let before = "";
  if (/^\d/.test(value)) before = isInField ? String.raw`(?<!\d|\d\.|^-)` : String.raw`(?<!\d|\d\.)`;
  else if (isInField && SPACED_LETTER.test(value[0] ?? "")) before = String.raw`(?<!\p{L})`;
  const after = /\d$/.test(value) ? String.raw`(?!\d|\.\d)` : "";
  return new RegExp(before + literal + after, "u");
}

// `fields` has every field by its key. `prose` has what a plain word looks in: no file names, and no nested data.
function indexOf(card) {
  if (card.index) return card.index;
  const own = [["name", card.name], ["id", card.id], ...Object.entries(card.fields)];
  const fields = new Map(own.map(([name, value]) => [fieldKey(name), folded(fieldText(value)).trim()]));
  const findings = card.findings.map(({ severity, code, message }) => `${severity} ${code} ${message}`).join("\n");
  const implied = { deck: `${card.deck.id} ${card.deck.name}`, count: String(card.count), finding: findings };
  for (const [name, value] of Object.entries(implied)) if (!fields.has(name)) fields.set(name, folded(value));
  const values = [card.label, ...own.flatMap(([, value]) => value)];
  const prose = values.filter((value) => typeof value === "string" && !PICTURE_PATH.test(value));
  card.index = { fields, prose: prose.map((text) => folded(text).trim()) };
  return card.index;
}
