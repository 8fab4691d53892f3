// The tools, the options and the buttons, and the line that says what happened.
import { element } from "./elements.js";
import { act, on } from "./link.js";

const message = element("#message", HTMLOutputElement);
const combine = element("#combine", HTMLSelectElement);
const follow = element("#follow", HTMLInputElement);
const hold = element("#hold", HTMLInputElement);
const angles = element("#angles", HTMLInputElement);
const usualFollowDistance = 18;
/** What the engine last said of the controls. Only a change is shown, so a slow answer cannot undo a newer click. */
let shown = { tool: "", combine: "", follow: false, hold: false, angles: false };

/** @type {(words: string) => void} */
export const say = (words) => void (message.value = words);

/** @type {() => string} */
export const currentTool = () => document.querySelector("[name=tool]:checked")?.getAttribute("value") || "pan";

/** @type {() => void} */
const sayHint = () => say(element("[name=tool]:checked", HTMLElement).dataset.hint || "");

on("status", say);

on("state", (state) => {
  if (state.tool !== shown.tool) {
    element(`[name=tool][value=${state.tool}]`, HTMLInputElement).checked = true;
    if (shown.tool === "" && message.value === "") sayHint();
  }
  if (state.combine !== shown.combine) combine.value = state.combine;
  if (state.follow !== shown.follow) follow.checked = state.follow;
  if (state.hold !== shown.hold) hold.checked = state.hold;
  if (state.angles !== shown.angles) angles.checked = state.angles;
  shown = state;
  for (const name of ["undo", "redo", "square"]) {
    element(`[data-action=${name}]`, HTMLButtonElement).disabled = !state.actions.includes(name);
  }
  element("#outline", HTMLElement).hidden = !state.actions.includes("finish");
});

element("#tools", HTMLElement).addEventListener("change", () => {
  sayHint();
  if (currentTool() !== "pan") act("tool", { tool: currentTool() });
});
combine.addEventListener("change", () => act("tool", { combine: combine.value }));
follow.addEventListener("change", () => {
  act("settings", { settings: { followDistance: follow.checked ? usualFollowDistance : 0 } });
});
hold.addEventListener("change", () => act("settings", { settings: { snapWhen: hold.checked ? "hold" : "lift" } }));
angles.addEventListener("change", () => act("settings", { settings: { snapsToRightAngles: angles.checked } }));
element("#outline", HTMLElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const [kind, degrees] = element("#heading", HTMLSelectElement).value.split(" ");
  const length = element("#length", HTMLInputElement);
  act("side", { length: length.valueAsNumber, [kind]: Number(degrees) });
  length.select();
});
element("#ask", HTMLElement).addEventListener("click", () => element("#help", HTMLDialogElement).showModal());
for (const button of document.querySelectorAll("[data-action]")) {
  button.addEventListener("click", () => {
    say("");
    act(button.getAttribute("data-action") || "");
  });
}
