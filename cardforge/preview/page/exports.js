// The table picture and the downloads, which take a while and are made only when asked for.

import { isComponent } from "./cards.js";
import { byId, make, remember, setText } from "./dom.js";
import { hasErrors } from "./findings.js";

const STOPPED = "The preview has stopped.";
const options = [remember(byId("paper")), remember(byId("layout"))];
const links = [...byId("downloads").querySelectorAll("a")];
let isBlocked = false;
let isDownloading = false;
let tableState = null;
let drawnVersion = null;
let isDrawing = false;

async function fetchFile(url) {
  const response = await fetch(url).catch(() => Promise.reject(new Error(STOPPED)));
  if (!response.ok) throw new Error((await response.text()).trim());
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  return { name: decodeURIComponent(name), url: URL.createObjectURL(await response.blob()) };
}

function say(id, text) {
  setText(byId(id), text);
  byId(id).hidden = !text;
}

// Saves that come while one table is being drawn cost one more drawing between them.
export async function showTable(state) {
  tableState = state;
  if (isDrawing || drawnVersion === state.version) return;
  const picture = byId("table-picture");
  drawnVersion = state.version;
  if (hasErrors(state)) return say("table-notice", "The table is drawn once the game has no errors.");
  isDrawing = true;
  say("table-notice", "Laying the table…");
  try {
    const { url } = await fetchFile("/table.png");
    URL.revokeObjectURL(picture.src);
    picture.src = url;
    picture.hidden = false;
    say("table-notice", "");
  } catch (error) {
    say("table-notice", error.message);
    if (error.message === STOPPED) drawnVersion = null;
  }
  isDrawing = false;
  if (tableState !== state && !byId("table").hidden) showTable(tableState);
}

export function showDownloads(state) {
  isBlocked = hasErrors(state);
  byId("get-parts").hidden = !state.decks.some(isComponent);
  byId("get-rules").hidden = !state.rulebook;
  if (!isDownloading) settle("");
}

function settle(message) {
  for (const link of links) link.setAttribute("aria-disabled", isBlocked || isDownloading);
  say("download-notice", message || (isBlocked ? "Mend the game's errors first." : ""));
}

async function download(event) {
  event.preventDefault();
  if (isBlocked || isDownloading) return;
  const address = new URL(event.currentTarget.href);
  if (address.pathname.endsWith("pdf")) for (const { id, value } of options) address.searchParams.set(id, value);
  isDownloading = true;
  settle("Making it…");
  let outcome = "";
  try {
    const { name, url } = await fetchFile(address);
    Object.assign(make("a"), { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
    outcome = `Made ${name}.`;
  } catch (error) {
    outcome = error.message;
  }
  isDownloading = false;
  settle(outcome);
}

for (const link of links) link.addEventListener("click", download);
