// The search for places. As Nominatim asks, it runs only on Enter, once a second at most, and remembers answers.
import { element, make } from "./elements.js";
import { on } from "./link.js";
import { showDegrees } from "./map.js";
import { say } from "./toolbar.js";

/** @typedef {{display_name: string, boundingbox: string[]}} Found */

const field = element("#place", HTMLInputElement);
const results = element("#places", HTMLElement);
/** @type {Map<string, Found[]>} */
const answers = new Map();
let service = "";
let nextTurn = 0;

/** @type {(words: string) => Promise<Found[]>} */
async function find(words) {
  const wait = Math.max(nextTurn - performance.now(), 0);
  nextTurn = performance.now() + wait + 1100;
  await new Promise((resolve) => setTimeout(resolve, wait));
  const address = new URL(service);
  for (const [key, value] of [["q", words], ["format", "json"], ["limit", "5"]]) address.searchParams.set(key, value);
  return (await fetch(address.href)).json();
}

/** @type {(found: Found) => HTMLElement} */
const row = ({ display_name: name, boundingbox }) => {
  const button = make("button", name);
  const [south, north, west, east] = boundingbox.map(Number);
  button.addEventListener("click", () => {
    results.replaceChildren();
    showDegrees([[south, west], [north, east]]);
  });
  return make("li", button);
};

field.addEventListener("keydown", async ({ key }) => {
  const words = field.value.trim();
  if (key !== "Enter" || !words) return;
  try {
    const found = answers.get(words) || await find(words);
    const note = found.length > 0 ? "Places © OpenStreetMap contributors" : "No place has that name.";
    results.replaceChildren(...found.map(row), make("li", make("p", note)));
    answers.set(words, found);
  } catch (error) {
    say("The search cannot be reached.");
  }
});

field.addEventListener("input", () => results.replaceChildren());
on("opening", ({ services }) => (service = services.search));
