// The language switch. It is there only for a game that has a translation.

import { byId, change, make } from "./dom.js";

const menu = byId("language");

export function nameOf(code) {
  try {
    return new Intl.DisplayNames(["en"], { type: "language" }).of(code);
  } catch {
    // The browser is stricter about codes than a file's name is.
    return code;
  }
}

export function showLanguages(state) {
  const codes = ["", ...state.languages];
  const original = state.written_in ? nameOf(state.written_in) : "Original";
  const labels = codes.map((code) => (code ? nameOf(code) : original));
  // Replacing the options would close the menu under the pointer.
  if (String(labels) !== String([...menu.options].map((option) => option.text))) {
    menu.replaceChildren(...codes.map((code, at) => Object.assign(make("option", "", labels[at]), { value: code })));
  }
  menu.value = state.language;
  menu.hidden = codes.length < 2;
}

export function nextLanguage() {
  if (!menu.hidden) change(menu, "selectedIndex", (menu.selectedIndex + 1) % menu.length);
}

// The new state arrives as a save's does. If the preview has stopped, the status line says so already.
menu.addEventListener("input", () => {
  fetch(`/language?${new URLSearchParams({ code: menu.value })}`, { method: "POST" }).catch(() => {});
});
