// The list of what opening a file had to repair, with each outline as it came laid over its repair.
import { element, make } from "./elements.js";
import { on } from "./link.js";
import { show } from "./map.js";
import { showMarks } from "./painter.js";

/** @typedef {{title: string, words: string, rings: number[][][], faults: number[][], bounds: number[][]}} Entry */

const card = element("#repairs", HTMLElement);
const list = element("#repairs ul", HTMLElement);
const original = { stroke: "#212529", strokeOpacity: 1, width: 1.5, fill: "#212529", fillOpacity: 0 };
const halo = { ...original, stroke: "#ffffff", width: 3.5 };
const fault = { stroke: "#e03131", strokeOpacity: 1, width: 2.5, fill: "#e03131", fillOpacity: 0.15 };

/** @type {(entry: Entry) => import("./painter.js").Figure[]} */
const marks = ({ rings, faults }) => [
  ...[halo, original].map((style) => ({ tier: 0, rings, style, dashes: [5, 7] })),
  ...faults.map((pin) => ({ tier: 0, pin, style: fault })),
];

/** @type {(entry: Entry) => HTMLElement} */
const row = (entry) => {
  const button = make("button", make("b", entry.title), entry.words);
  button.addEventListener("click", () => {
    for (const other of list.querySelectorAll("button")) other.setAttribute("aria-current", String(other === button));
    showMarks(marks(entry));
    show(entry.bounds);
  });
  return make("li", button);
};

/**
 * @param {{heading: string, entries: Entry[], notes: string[]} | null} repairs
 * @returns {void}
 */
function showRepairs(repairs) {
  card.hidden = !repairs;
  showMarks(repairs ? repairs.entries.flatMap(marks) : []);
  if (!repairs) return;
  element("#repaired", HTMLElement).textContent = repairs.heading;
  element("#repairs p", HTMLElement).hidden = repairs.entries.length === 0;
  list.replaceChildren(...repairs.entries.map(row), ...repairs.notes.map((note) => make("li", make("p", note))));
}

on("repairs", showRepairs);
element("#dismiss", HTMLElement).addEventListener("click", () => showRepairs(null));
