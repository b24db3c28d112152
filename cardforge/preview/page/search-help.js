// The line under the search box: how to look in one field, and why a search may have gone wrong.

import { byId, change, make, setText } from "./dom.js";
import { exampleSearch, fieldNames } from "./search.js";

const MOST_FIELDS = 30;
const search = byId("search");

export function showSearchForm(cards) {
  search.placeholder = `Search words, or ${exampleSearch(cards)}`;
  byId("search-fields").replaceChildren(...fieldNames(cards).slice(0, MOST_FIELDS).map(fieldButton));
}

export function showUnknownFields([unknown]) {
  setText(byId("search-fault"), unknown ? `No card has a field “${unknown}”, so that was looked for as text.` : "");
}

function fieldButton(name) {
  const button = make("button", "", `${name}:`);
  button.tabIndex = -1;
  // The box keeps the focus, ready for the value.
  button.addEventListener("pointerdown", (event) => event.preventDefault());
  button.addEventListener("click", () => change(search, "value", `${search.value.trim()} ${name}:`.trimStart()));
  return button;
}
