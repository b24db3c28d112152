// Joins the parts: which view the address names, the status line, and the keys.

import { link } from "./cards.js";
import { byId, change, counted, setText } from "./dom.js";
import { showDownloads, showTable } from "./exports.js";
import { showFindings } from "./findings.js";
import { focusCard, foundCards, move, showGallery, showSide } from "./gallery.js";
import { nameOf, nextLanguage, showLanguages } from "./languages.js";
import { listen, readAgain } from "./news.js";
import { closeViewer, showViewer, toggleGuides } from "./viewer.js";

const CARD = "#card/";
const search = byId("search");
let state = null;
let openKey = null;
let changedKey = null;
let galleryHash = "";

function onState(next) {
  const isFirst = !state?.cards.size;
  const isSwitch = !isFirst && next.language !== state.language;
  link(next, isFirst ? null : state);
  state = next;
  const cards = [...state.cards.values()];
  if (isSwitch) for (const card of cards) card.isChanged = false;
  const changed = cards.filter((card) => card.isChanged);
  const successor = (key) => key && cards.find((card) => card.was === key)?.key;
  changedKey = changed[0]?.key ?? successor(changedKey);
  if (successor(openKey)) history.replaceState(null, "", CARD + successor(openKey));

  setText(byId("name"), state.name);
  document.title = `${state.name} · cardforge preview`;
  document.body.classList.toggle("stale", state.stale);
  const time = new Date().toLocaleTimeString([], { timeStyle: "medium" });
  const news = [describe(changed, "changed"), describe(state.removed, "removed")].filter(Boolean).join(", ");
  if (state.stale) setStatus("error", `Could not use the save at ${time}`);
  else if (isSwitch) setStatus("live", `Showing ${state.language ? nameOf(state.language) : "the original"}`);
  else if (news) setStatus("live", `${news} at ${time}`);
  else setStatus("live", isFirst ? "Watching for saves" : `Up to date at ${time}`);
  showLanguages(state);
  showFindings(state);
  showDownloads(state);
  showGallery(state);
  showView();
}

function describe(cards, verb) {
  if (!cards.length) return "";
  return `${cards.length === 1 ? cards[0].label : counted(cards.length, "card")} ${verb}`;
}

function setStatus(kind, text) {
  byId("status").className = `plain ${kind}`;
  byId("status").title = changedKey ? "Show the card that last changed (C)" : "";
  setText(byId("status"), text);
}

function showView() {
  if (!state) return;
  const { hash } = location;
  const card = hash.startsWith(CARD) && state.cards.get(hash.slice(CARD.length));
  const isTable = hash === "#table";
  const wasOpen = openKey;
  openKey = card ? card.key : null;
  if (!card && !isTable) galleryHash = hash === "#backs" ? hash : "";
  const pressed = isTable ? "table" : galleryHash ? "backs" : "fronts";
  for (const view of ["fronts", "backs", "table"]) byId(`show-${view}`).setAttribute("aria-pressed", view === pressed);
  byId("viewer").hidden = !card;
  byId("table").hidden = !isTable;
  // The gallery stays laid out beneath the other views, and so keeps its place.
  byId("browse").inert = Boolean(card) || isTable;
  showSide(galleryHash ? "back" : "front");
  byId("viewer").classList.toggle("backs-first", Boolean(galleryHash));
  if (isTable) showTable(state);
  if (card) showViewer(state, card, foundCards());
  if (card && !wasOpen) byId("viewer").focus();
  if (wasOpen && !card) {
    closeViewer();
    if (document.activeElement !== search) focusCard(wasOpen);
  }
}

function go(hash, how = "pushState") {
  if (hash !== location.hash) history[how](null, "", hash || location.pathname);
  showView();
}

function step(by) {
  const cards = foundCards();
  const card = cards[cards.findIndex((each) => each.key === openKey) + by];
  if (card) go(CARD + card.key, "replaceState");
}

function toggleFindings() {
  const panel = byId("findings");
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !panel.hidden;
  byId("show-findings").setAttribute("aria-expanded", !panel.hidden);
  if (!panel.hidden) panel.focus();
  else if (hadFocus) byId(openKey ? "viewer" : "gallery").focus({ preventScroll: true });
}

// The large view stays open, and turns its card over with the gallery beneath it.
function toggleBacks() {
  if (!openKey) return toggle("#backs", "");
  galleryHash = galleryHash ? "" : "#backs";
  showView();
}

function back() {
  if (byId("browse").inert) go(galleryHash);
  else if (!byId("findings").hidden) toggleFindings();
  else if (search.value) change(search, "value", "");
}

async function reload() {
  const version = state?.version;
  setStatus("live", "Reading…");
  const next = await readAgain();
  if (!next) onLost();
  else if (next.version === version) setStatus(state.stale ? "error" : "live", "Read again: nothing has changed");
}

const onLost = () => setStatus("lost", "Stopped. Run cardforge preview again to go on.");
const showChanged = () => changedKey && go(CARD + changedKey);
const toggle = (hash, otherwise) => go(location.hash === hash ? otherwise : hash);
const zoomBy = (steps) => change(byId("zoom"), "value", Number(byId("zoom").value) + steps * byId("zoom").step);

function arrow(key) {
  if (openKey) step(key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1);
  else if (!byId("browse").inert) move(key);
}

function startSearch() {
  search.focus();
  search.select();
}

function endSearch() {
  change(search, "value", "");
  byId("gallery").focus();
}

function openDownloads() {
  byId("download").focus();
  byId("download").click();
}

const KEYS = {
  "/": startSearch,
  "?": () => byId("show-keys").click(),
  "+": () => zoomBy(1),
  "=": () => zoomBy(1),
  "-": () => zoomBy(-1),
  b: toggleBacks,
  c: showChanged,
  d: openDownloads,
  f: toggleFindings,
  g: toggleGuides,
  l: nextLanguage,
  r: reload,
  t: () => toggle("#table", galleryHash),
  escape: back,
  arrowleft: arrow,
  arrowright: arrow,
  arrowup: arrow,
  arrowdown: arrow,
};

function searchAction(key) {
  const toFirst = () => foundCards().length && focusCard(foundCards()[0].key);
  return { Enter: toFirst, ArrowDown: toFirst, Escape: endSearch }[key];
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.matches("select") || (target.matches("#zoom") && key.startsWith("Arrow"))) return;
  if (target.closest(".scrolls") && (key === "ArrowUp" || key === "ArrowDown")) return;
  if (key === "Escape" && document.querySelector(":popover-open")) return;
  const action = target === search ? searchAction(key) : KEYS[key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action(key);
});

const CLICKS = {
  "show-fronts": () => go(""),
  "show-backs": () => go("#backs"),
  "show-table": () => go("#table"),
  "show-findings": toggleFindings,
  status: showChanged,
  close: back,
  previous: () => step(-1),
  next: () => step(1),
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).addEventListener("click", action);
search.addEventListener("input", () => byId("browse").inert && go(galleryHash));
addEventListener("hashchange", showView);
// The last cards can be scrolled clear of the errors that lie over them.
new ResizeObserver(() => byId("stage").style.setProperty("--covered", `${byId("errors").offsetHeight}px`))
  .observe(byId("errors"));
byId("gallery").focus();
listen(onState, onLost);
