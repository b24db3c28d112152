// Small helpers. Whatever comes from a game enters the page as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Leaves in place what is already there, so that focus and scrolling are undisturbed.
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const sizeOf = (deck) => `${+deck.width.toFixed(1)} × ${+deck.height.toFixed(1)} mm`.replaceAll(" ", "\u00a0");

// Keeps a control's setting for the next visit, where the browser allows storage.
export function remember(control) {
  const property = control.type === "checkbox" ? "checked" : "value";
  try {
    const stored = localStorage.getItem(control.id);
    if (stored !== null) control[property] = JSON.parse(stored);
    control.addEventListener("input", () => localStorage.setItem(control.id, JSON.stringify(control[property])));
  } catch {
    // It starts from the default each time.
  }
  return control;
}

export function change(control, property, value) {
  control[property] = value;
  control.dispatchEvent(new Event("input"));
}
