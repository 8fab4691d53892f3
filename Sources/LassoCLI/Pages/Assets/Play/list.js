// The list of all shapes, with a search, and the property that they are labelled or coloured by.
import { element, make } from "./elements.js";
import { on, send } from "./link.js";

/** @typedef {{id: string, title: string, size: string, color: string}} Row */

const card = element("#list", HTMLElement);
const toggle = element("#browse", HTMLElement);
const filter = element("#filter", HTMLInputElement);
const [labelBy, colorBy] = ["#labelBy", "#colorBy"].map((selector) => element(selector, HTMLSelectElement));

const refresh = () => card.hidden || send({ list: filter.value.trim() });

/** @type {(isOpen: boolean) => void} */
function setOpen(isOpen) {
  card.hidden = !isOpen;
  toggle.setAttribute("aria-expanded", String(isOpen));
  refresh();
}

/** @type {(row: Row) => HTMLElement} */
const row = ({ id, title, size, color }) => {
  const swatch = make("i");
  swatch.style.background = color;
  const button = make("button", swatch, make("b", title), make("span", size));
  button.addEventListener("click", () => {
    // A phone has room for one card.
    if (matchMedia("(max-width: 700px)").matches) setOpen(false);
    send({ reveal: id });
  });
  return make("li", button);
};

on("list", (/** @type {{rows: Row[], count: number, keys: string[]}} */ { rows, count, keys }) => {
  const note = count === 0 ? "No shapes." : `The first ${rows.length} of ${count}. Search for the others.`;
  const notes = count === 0 || count > rows.length ? [make("li", make("p", note))] : [];
  element("#list ul", HTMLElement).replaceChildren(...rows.map(row), ...notes);
  for (const menu of [labelBy, colorBy]) {
    const { value } = menu;
    menu.replaceChildren(menu.options[0], ...keys.map((key) => new Option(key, key)));
    menu.value = keys.includes(value) ? value : "";
  }
});

on("changed", refresh);
on("opening", refresh);
filter.addEventListener("input", refresh);
toggle.addEventListener("click", () => setOpen(card.hidden));
labelBy.addEventListener("change", () => send({ labelBy: labelBy.value }));
colorBy.addEventListener("change", () => colorBy.value && send({ colorBy: colorBy.value }));
