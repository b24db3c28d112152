// All the cards, by deck. Tiles are kept from one state to the next, and only what differs is touched.

import { isComponent } from "./cards.js";
import { byId, counted, make, remember, setChildren, setText, sizeOf } from "./dom.js";
import { worstFirst } from "./findings.js";
import { clear, pictureUrl, showSoon } from "./pictures.js";
import { readSearch } from "./search.js";
import { showSearchForm, showUnknownFields } from "./search-help.js";

// The zoom is a poker card's width in pixels. Other sizes are in proportion, within reason.
const POKER_WIDTH = 63.5;
const MOST_FLASHED = 12;
// A huge deck gets its tiles this many at a time, as it is scrolled through: thousands at once make a page crawl.
const BATCH = 300;

const gallery = byId("gallery");
const search = byId("search");
const zoom = remember(byId("zoom"));
let state = { decks: [], cards: new Map(), findings: [] };
let tiles = new Map();
let sections = new Map();
let side = "front";
let found = [];
let drawn = [];
let tabStop = null;

const ends = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) target.click();
}, { root: gallery, rootMargin: "0px 0px 100% 0px" });

export const foundCards = () => found;

export function showGallery(next) {
  const anchor = topTile();
  const old = tiles;
  state = next;
  tiles = new Map();
  for (const card of state.cards.values()) {
    if (old.has(card.was)) tiles.set(card.key, old.get(card.was));
    old.delete(card.was);
  }
  for (const tile of old.values()) clear(tile.image);
  sections = new Map(state.decks.map((deck) => [deck.id, sections.get(deck.id) ?? newSection()]));
  showSearchForm([...state.cards.values()]);
  draw();
  keepInPlace(anchor);
  const changed = drawn.filter((card) => card.isChanged);
  if (changed.length <= MOST_FLASHED) changed.forEach(flash);
}

export function showSide(next) {
  if (side === next) return;
  side = next;
  draw();
}

export function focusCard(key) {
  const card = state.cards.get(key);
  const position = found.filter((each) => each.deck === card?.deck).indexOf(card);
  if (card && position >= sections.get(card.deck.id).most) grow(sections.get(card.deck.id), position + BATCH);
  const link = tiles.get(key)?.link;
  if (!link?.isConnected) return gallery.focus({ preventScroll: true });
  link.focus({ preventScroll: true });
  link.scrollIntoView({ block: "nearest" });
}

export function move(key) {
  const links = drawn.map((card) => tiles.get(card.key).link);
  const at = links.indexOf(document.activeElement);
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  let to = at + step;
  if (at < 0) to = links.indexOf(topTile()?.link);
  else if (key === "ArrowUp" || key === "ArrowDown") to = inNextRow(links, at, step);
  if (drawn[to]) focusCard(drawn[to].key);
}

function inNextRow(links, at, step) {
  const box = (index) => links[index].getBoundingClientRect();
  const isBeside = (one, other) => links[one] && Math.abs(box(one).top - box(other).top) < 2;
  const offset = (index) => Math.abs(box(index).left - box(at).left);
  let to = at;
  while (isBeside(to, at)) to += step;
  while (links[to] && isBeside(to + step, to) && offset(to + step) < offset(to)) to += step;
  return to;
}

function newTile() {
  const parts = { image: make("img"), name: make("span", "name"), count: make("span", "count"), note: make("p") };
  parts.image.alt = "";
  parts.face = make("div", "face", parts.image);
  return { ...parts, link: make("a", "tile", parts.face, make("div", "caption", parts.name, parts.count), parts.note) };
}

function newSection() {
  const parts = { name: make("h2"), about: make("span", "quiet"), notes: make("div"), grid: make("div", "grid") };
  const [header, link, more] = [make("header", "", parts.name, parts.about), make("button", "plain"), make("button")];
  const element = make("section", "deck", header, parts.notes, parts.grid, more);
  const section = { ...parts, element, link, more, most: BATCH };
  link.addEventListener("click", () => element.scrollIntoView());
  more.addEventListener("click", () => grow(section, section.most + BATCH));
  ends.observe(more);
  return section;
}

function grow(section, most) {
  const anchor = topTile();
  section.most = most;
  draw();
  keepInPlace(anchor);
}

function draw() {
  const { finds, unknown } = readSearch(search.value, [...state.cards.values()]);
  showUnknownFields(unknown);
  const shown = [];
  [found, drawn] = [[], []];
  for (const deck of state.decks) {
    const cards = deck.cards.filter(finds);
    if (cards.length || !search.value) shown.push(drawDeck(deck, cards));
    found = found.concat(cards);
    drawn = drawn.concat(cards.slice(0, sections.get(deck.id).most));
  }
  setChildren(byId("decks"), shown.map((section) => section.element));
  setChildren(byId("deck-links"), shown.map((section) => section.link));
  byId("nothing").hidden = found.length > 0;
  setText(byId("nothing"), state.cards.size ? `No card matches “${search.value}”.` : "There are no cards to show yet.");
  if (!tabStop?.isConnected) setTabStop(tiles.get(found[0]?.key)?.link);
}

function drawDeck(deck, cards) {
  const section = sections.get(deck.id);
  const width = zoom.value * Math.min(2, Math.max(0.6, deck.width / POKER_WIDTH));
  const [copies, all] = [cards, deck.cards].map((group) => group.reduce((sum, card) => sum + card.count, 0));
  const noun = isComponent(deck) ? deck.kind : "card";
  setText(section.name, deck.name);
  setText(section.about, `${copies === all ? "" : `${copies} of `}${counted(all, noun)} · ${sizeOf(deck)}`);
  section.link.replaceChildren(deck.name, make("span", "quiet", ` ${copies}`));
  const own = worstFirst(state.findings.filter((finding) => finding.deck === deck.id && !finding.cardKey));
  section.notes.replaceChildren(...own.slice(0, 5).map((each) => make("p", `remark ${each.severity}`, each.message)));
  section.grid.dataset.shape = deck.shape;
  section.grid.style.setProperty("--outline", deck.outline);
  section.grid.style.setProperty("--tile", `${width}px`);
  section.grid.style.setProperty("--width", deck.width);
  section.grid.style.setProperty("--height", deck.height);
  // Tiles stretch a little to fill their row.
  const length = 1.15 * width * Math.max(1, deck.height / deck.width);
  setChildren(section.grid, cards.slice(0, section.most).map((card) => drawTile(card, length)));
  section.more.hidden = cards.length <= section.most;
  setText(section.more, section.more.hidden ? "" : counted(cards.length - section.most, `more ${noun}`));
  return section;
}

function drawTile(card, length) {
  if (!tiles.has(card.key)) tiles.set(card.key, newTile());
  const tile = tiles.get(card.key);
  const [worst, ...others] = worstFirst(card.findings);
  const note = worst ? worst.message + (others.length ? ` (and ${others.length} more)` : "") : "";
  const content = JSON.stringify([card.key, card.label, card.count, note, worst?.severity, !card[side]]);
  if (tile.content !== content) {
    tile.content = content;
    tile.link.href = `#card/${card.key}`;
    tile.link.tabIndex = tile.link === tabStop ? 0 : -1;
    tile.link.className = `tile ${worst?.severity ?? ""}`;
    tile.link.title = note;
    tile.face.classList.toggle("none", !card[side]);
    setText(tile.name, card.label);
    setText(tile.count, card.count === 1 ? "" : `× ${card.count}`);
    setText(tile.note, note);
    tile.note.className = worst ? "remark" : "";
  }
  showSoon(tile.image, card[side] && pictureUrl(card[side], length));
  return tile.link;
}

// Tab passes over the gallery in one step; the arrows move within it.
function setTabStop(link) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = link;
  if (link) link.tabIndex = 0;
}

function topTile() {
  const edge = gallery.getBoundingClientRect().top;
  const linkAt = (index) => tiles.get(drawn[index].key).link;
  let [low, high] = [0, drawn.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (linkAt(middle).getBoundingClientRect().bottom > edge) high = middle;
    else low = middle + 1;
  }
  return drawn[low] && { link: linkAt(low), top: linkAt(low).getBoundingClientRect().top };
}

// Cards and findings may have come or gone above what the designer is looking at.
function keepInPlace(anchor) {
  if (!gallery.scrollTop || !anchor?.link.isConnected) return;
  gallery.scrollTop += anchor.link.getBoundingClientRect().top - anchor.top;
}

function flash(card) {
  const color = getComputedStyle(gallery).getPropertyValue("--accent");
  const ring = (shade) => ({ boxShadow: `0 0 0 4px ${shade}` });
  tiles.get(card.key).face.animate([ring(color), ring(color), ring("transparent")], 1800);
}

gallery.addEventListener("focusin", ({ target }) => target.matches(".tile") && setTabStop(target));
search.addEventListener("input", () => {
  draw();
  gallery.scrollTop = 0;
});
zoom.addEventListener("input", () => {
  const anchor = topTile();
  draw();
  keepInPlace(anchor);
});
