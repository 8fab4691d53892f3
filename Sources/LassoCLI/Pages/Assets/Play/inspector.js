// The card with the selection's name, colour and properties.
import { element, make } from "./elements.js";
import { on, send } from "./link.js";

/** @typedef {{id: string, name: string, color: string, properties: string[][]}} Selection */

const card = element("#inspector", HTMLElement);
const title = element("#title", HTMLInputElement);
const properties = element("#properties", HTMLElement);
/** @type {Selection | undefined} */
let shown;

/** @type {(fields: Record<string, string>) => void} */
const change = (fields) => shown && send({ change: { id: shown.id, ...fields } });

/** @type {(property: string[]) => HTMLElement} */
const row = ([key]) => {
  const field = Object.assign(make("input"), { type: "text" });
  field.addEventListener("change", () => change({ key, text: field.value }));
  return make("label", make("span", key), field);
};

/**
 * @param {Selection | undefined} selection
 * @returns {void}
 */
function show(selection) {
  if (JSON.stringify(selection) === JSON.stringify(shown)) return;
  const isAnother = selection?.id !== shown?.id || selection?.properties.length !== shown?.properties.length;
  // Leaving a field sends what was typed in it, to the shape that it was typed for.
  if (isAnother) for (const field of card.querySelectorAll("input")) field.blur();
  shown = selection;
  card.hidden = !selection;
  if (!selection) return;
  if (isAnother) properties.replaceChildren(...selection.properties.map(row));
  const texts = [selection.name, ...selection.properties.map(([, text]) => text)];
  [title, ...properties.querySelectorAll("input")].forEach((field, index) => {
    if (field !== document.activeElement) field.value = texts[index];
  });
  for (const swatch of element("#colors", HTMLElement).querySelectorAll("input")) {
    swatch.checked = swatch.value === selection.color;
  }
}

on("state", (state) => show(state.selection));
title.addEventListener("change", () => change({ name: title.value.trim() }));
element("#colors", HTMLElement).addEventListener("change", () => {
  change({ color: element("[name=color]:checked", HTMLInputElement).value });
});
card.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement) target.blur();
});
