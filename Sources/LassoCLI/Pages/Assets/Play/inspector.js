// The card with the selection's name, colour and properties, and what can be done with it.
import { boxAround, element, make } from "./elements.js";
import { act, on, send } from "./link.js";
import { panBy, show as showOnMap, toPlace, view } from "./map.js";

/** @typedef {{ids: string[], name: string, color: string, radius?: number, properties: string[][]}} Selection */

const card = element("#inspector", HTMLElement);
const [title, radius, arrange, newKey, newText] = ["#title", "#radius", "#arrange", "#newKey", "#newText"].map(
  (selector) => element(selector, HTMLInputElement),
);
const properties = element("#properties", HTMLElement);
/** @type {Selection | undefined} */
let shown;
/** @type {number[][][]} */
let outline = [];

/** @type {(fields: Record<string, string>) => void} */
const change = (fields) => shown && send({ change: { ids: shown.ids, ...fields } });

/** @type {(property: string[]) => HTMLElement} */
const row = ([key]) => {
  const field = Object.assign(make("input"), { type: "text" });
  field.addEventListener("change", () => change({ key, text: field.value }));
  return make("label", make("span", key), field);
};

/** @returns {void} On a phone the card lies over the map, which moves the selection out from under it. */
function uncoverSelection() {
  const [left, top, right, bottom] = boxAround(outline.flat());
  const [gap, options] = [16, 56];
  const floor = card.getBoundingClientRect().top - element("#map", HTMLElement).getBoundingClientRect().top - gap;
  if (card.offsetWidth < view.width / 2 || !(bottom > floor)) return;
  if (bottom - top < floor - options) panBy([0, Math.ceil(bottom - floor)]);
  else showOnMap([[left, top], [right, bottom]].map(toPlace));
}

/**
 * @param {Selection | undefined} selection
 * @returns {void}
 */
function show(selection) {
  const isAnother = String(selection?.ids) !== String(shown?.ids);
  const hasOtherRows = isAnother || selection?.properties.length !== shown?.properties.length;
  // Leaving a field sends what was typed in it, to the shape that it was typed for.
  if (isAnother) for (const field of card.querySelectorAll("input")) field.blur();
  shown = selection;
  card.hidden = !selection;
  if (!selection) return;
  if (hasOtherRows) properties.replaceChildren(...selection.properties.map(row));
  title.disabled = selection.ids.length > 1;
  const name = title.disabled ? `${selection.ids.length} shapes` : selection.name;
  const texts = [name, String(selection.radius || ""), ...selection.properties.map(([, text]) => text)];
  [title, radius, ...properties.querySelectorAll("input")].forEach((field, index) => {
    if (field !== document.activeElement) field.value = texts[index];
  });
  element("#round", HTMLElement).hidden = !selection.radius;
  for (const swatch of element("#colors", HTMLElement).querySelectorAll("input")) {
    swatch.checked = swatch.value === selection.color;
  }
  if (isAnother) uncoverSelection();
}

on("feedback", (feedback) => (outline = feedback.outline));
on("state", (state) => {
  arrange.checked = state.moving;
  show(state.selection);
});
title.addEventListener("change", () => change({ name: title.value.trim() }));
radius.addEventListener("change", () => act("radius", { length: radius.valueAsNumber }));
arrange.addEventListener("change", () => send({
  events: [{ action: "tool", tool: "edit" }, { action: "settings", settings: { allowsMoving: arrange.checked } }],
}));
for (const field of [newKey, newText]) {
  field.addEventListener("change", () => {
    if (!newKey.value.trim() || !newText.value) return;
    change({ key: newKey.value.trim(), text: newText.value });
    newKey.value = newText.value = "";
  });
}
element("#colors", HTMLElement).addEventListener("change", () => {
  change({ color: element("[name=color]:checked", HTMLInputElement).value });
});
card.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement) target.blur();
});
