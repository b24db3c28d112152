// One card, large, with its back, guides, findings and fields.

import { fieldText } from "./cards.js";
import { byId, change, make, remember, setText, sizeOf } from "./dom.js";
import { findingView, worstFirst } from "./findings.js";
import { clear, pictureUrl, showNow } from "./pictures.js";

const viewer = byId("viewer");
const guides = [remember(byId("bleed")), remember(byId("safe"))];
let shown = null;

export function showViewer(state, card, cards) {
  const { deck } = card;
  const isSame = shown && [card.key, card.was].includes(shown.key);
  shown = card;
  const millimetres = { width: deck.width, height: deck.height, bleed: state.bleed, margin: state.safe_margin };
  for (const [name, value] of Object.entries(millimetres)) viewer.style.setProperty(`--${name}`, value);
  viewer.dataset.shape = deck.shape;
  viewer.style.setProperty("--outline", deck.outline);
  viewer.classList.toggle("wide", deck.width > 1.15 * deck.height);
  byId("back").hidden = !card.back;

  const at = cards.indexOf(card);
  setText(byId("position"), at < 0 ? "" : `${at + 1} of ${cards.length}`);
  byId("previous").disabled = at <= 0;
  byId("next").disabled = at === cards.length - 1;
  setText(byId("viewer-name"), card.label);
  const copies = card.count === 1 ? "1 copy" : `${card.count} copies`;
  setText(byId("viewer-about"), `${deck.name} · ${copies} · ${sizeOf(deck)}\n${card.place}`);
  byId("viewer-findings").replaceChildren(...worstFirst(card.findings).map((finding) => findingView(finding)));
  const fields = Object.entries({ ...card.fields, id: card.id }).filter(([, value]) => fieldText(value));
  const rows = fields.flatMap(([name, value]) => [make("dt", "", name), make("dd", "", fieldText(value))]);
  byId("fields").replaceChildren(...rows);
  drawSides(isSame);
}

export function closeViewer() {
  shown = null;
  viewer.querySelectorAll("img").forEach(clear);
}

export function toggleGuides() {
  const areOn = guides.every((guide) => guide.checked);
  for (const guide of guides) change(guide, "checked", !areOn);
}

// The pictures always have their bleed, which the page crops, so that the guides switch at once.
function drawSides(isSame) {
  for (const side of ["front", "back"]) {
    const image = byId(side).querySelector("img");
    const shape = `${shown.deck.width} ${shown.deck.height}`;
    if (!shown[side] || (!isSame && image.dataset.shape !== shape)) clear(image);
    image.dataset.shape = shape;
    const { width, height } = image.getBoundingClientRect();
    if (shown[side]) showNow(image, pictureUrl(shown[side], Math.max(width, height), true));
  }
}

function drawGuides() {
  for (const guide of guides) viewer.classList.toggle(`with-${guide.id}`, guide.checked);
}

for (const guide of guides) guide.addEventListener("input", drawGuides);
addEventListener("resize", () => shown && drawSides(true));
drawGuides();
