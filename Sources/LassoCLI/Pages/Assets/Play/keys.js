// Shortcuts, and drawing by the keyboard alone: its finger stays in the middle of the map, which moves under it.
import { element } from "./elements.js";
import { cancelStroke, spaceBar } from "./fingers.js";
import { act, send } from "./link.js";
import { onMove, surface, view } from "./map.js";

const keyboardFinger = 1e6;
let isFingerDown = false;

/** @type {(selector: string) => void} */
const press = (selector) => element(selector, HTMLElement).click();

/** @type {(...phases: string[]) => void} */
const touch = (...phases) => send({
  events: phases.map((phase) => ({
    phase, touch: keyboardFinger, x: view.width / 2, y: view.height / 2, t: performance.now() / 1000,
  })),
});

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const withControl = {
  z: ({ shiftKey }) => press(`[data-action=${shiftKey ? "redo" : "undo"}]`),
  y: () => press("[data-action=redo]"),
  s: () => press("#export"),
  o: () => press("#open"),
};

/** @type {Record<string, () => void>} */
const anywhere = {
  delete: () => act("delete"),
  backspace: () => act("delete"),
  "?": () => press("#ask"),
  escape() {
    isFingerDown = false;
    cancelStroke();
  },
};

/** @type {Record<string, () => void>} */
const onMap = {
  enter: () => act("finish"),
  d() {
    touch(isFingerDown ? "ended" : "began");
    isFingerDown = !isFingerDown;
  },
};

/**
 * @param {KeyboardEvent} event
 * @returns {((event: KeyboardEvent) => void) | undefined}
 */
function shortcut({ key: name, target, ctrlKey, metaKey, altKey }) {
  const key = name.toLowerCase();
  const isTyping = target instanceof Element && target.closest("[type=text], [type=number], select, dialog");
  if (isTyping || altKey) return undefined;
  if (ctrlKey || metaKey) return withControl[key];
  if (key === " ") return target === surface || surface.matches(":hover") ? holdSpace : undefined;
  const tool = `[aria-keyshortcuts="${CSS.escape(key.toUpperCase())}"]`;
  if (document.querySelector(tool)) return () => press(tool);
  return anywhere[key] || (target === surface ? onMap[key] : undefined);
}

/** @returns {void} */
function holdSpace() {
  if (!spaceBar.isDown) Object.assign(spaceBar, { isDown: true, hasDragged: false });
  surface.style.cursor = "grab";
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Tab" || event.key.startsWith("Arrow")) surface.classList.remove("pointed-at");
  const action = shortcut(event);
  if (!action) return;
  event.preventDefault();
  action(event);
});

document.addEventListener("keyup", (event) => {
  if (event.key !== " " || !spaceBar.isDown) return;
  event.preventDefault();
  spaceBar.isDown = false;
  // Whoever uses a pointer meant to drag, and has no crosshair to tap at.
  if (!spaceBar.hasDragged && surface.matches(":focus:not(.pointed-at)")) touch("began", "ended");
});

window.addEventListener("blur", () => (spaceBar.isDown = false));
surface.addEventListener("pointerdown", () => {
  surface.classList.add("pointed-at");
  surface.focus();
});
onMove(() => isFingerDown && touch("moved"));
