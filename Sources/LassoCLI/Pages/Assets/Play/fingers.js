// Turns pointers into the engine's touches or into moves of the map, and shows by the cursor which a drag would be.
import { hideChoices } from "./choices.js";
import { element, pathData } from "./elements.js";
import { act, isConnected, on, send } from "./link.js";
import { panBy, surface } from "./map.js";
import { currentTool, say } from "./toolbar.js";

const stage = element("#stage", HTMLElement);
const probe = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** In pixels: how far a mouse reaches for a handle, and how far a tap may slide. */
const reach = 10;
/** @type {Record<string, string>} */
const handleCursors = {
  corner: "move", side: "copy", resize: "nwse-resize", turn: "alias", scale: "nwse-resize", close: "pointer",
};

/** @type {Set<number>} The pointers that are down and drawing. */
const drawing = new Set();
/** @type {PointerEvent | undefined} The last event of the pointer that is moving the map. */
let panning;
/** @type {PointerEvent | undefined} A press on one of the choices, which is a stroke after all if it slides. */
let undecided;
/** @type {number[]} Where the last press was. */
let pressed = [];
let selection = { handles: /** @type {{kind: string, point: number[]}[]} */ ([]), outline: new Path2D() };
let allowsMoving = true;
export const spaceBar = { isDown: false, hasDragged: false };

/** @type {(event: PointerEvent) => number[]} */
const pointOf = ({ clientX, clientY }) => {
  const { left, top } = surface.getBoundingClientRect();
  return [clientX - left, clientY - top].map((ordinate) => Number(ordinate.toFixed(2)));
};

/**
 * @param {string} phase
 * @param {PointerEvent} event
 * @returns {void}
 */
function sendTouches(phase, event) {
  if (!drawing.has(event.pointerId)) return;
  const coalesced = phase === "moved" && event.getCoalescedEvents ? event.getCoalescedEvents() : [];
  send({
    events: (coalesced.length > 0 ? coalesced : [event]).map((sample) => {
      const [x, y] = pointOf(sample);
      return { phase, touch: event.pointerId, pointer: event.pointerType || "mouse", t: sample.timeStamp / 1000, x, y };
    }),
  });
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function begin(event) {
  surface.setPointerCapture(event.pointerId);
  pressed = pointOf(event);
  if (event.button !== 0 || spaceBar.isDown || currentTool() === "pan" || !isConnected()) {
    // Two fingers are Leaflet's.
    panning = event.isPrimary ? event : undefined;
    spaceBar.hasDragged = true;
    return;
  }
  say("");
  hideChoices();
  drawing.add(event.pointerId);
  sendTouches("began", event);
}

/**
 * @param {number[]} point
 * @returns {string}
 */
function cursorAt([x, y]) {
  if (panning) return "grabbing";
  if (spaceBar.isDown || currentTool() === "pan") return "grab";
  const handle = selection.handles.find(({ point }) => Math.hypot(point[0] - x, point[1] - y) <= reach);
  if (currentTool() !== "edit") return handle && handle.kind === "close" ? handleCursors.close : "crosshair";
  if (handle) return handleCursors[handle.kind];
  return allowsMoving && probe.isPointInPath(selection.outline, x, y, "evenodd") ? "move" : "grab";
}

/** @type {() => void} */
export const cancelStroke = () => {
  drawing.clear();
  act("cancel");
};

stage.addEventListener("pointerdown", (event) => {
  if (event.target instanceof Element && event.target.closest("#choices")) undecided = event;
  else begin(event);
});

stage.addEventListener("pointermove", (event) => {
  if (undecided && Math.hypot(event.clientX - undecided.clientX, event.clientY - undecided.clientY) > reach) {
    if (event.buttons !== 0) begin(undecided);
    undecided = undefined;
  }
  if (panning && panning.pointerId === event.pointerId) {
    const [from, to] = [panning, event].map((each) => pointOf(each).map(Math.round));
    panBy([from[0] - to[0], from[1] - to[1]]);
    panning = event;
  }
  sendTouches("moved", event);
  if (drawing.size === 0) surface.style.cursor = cursorAt(pointOf(event));
});

for (const [type, phase] of /** @type {const} */ ([["pointerup", "ended"], ["pointercancel", "cancelled"]])) {
  stage.addEventListener(type, (event) => {
    sendTouches(phase, event);
    drawing.delete(event.pointerId);
    const [x, y] = pointOf(event);
    const isTap = phase === "ended" && event.button === 0 && Math.hypot(x - pressed[0], y - pressed[1]) < reach;
    if (panning && isTap && currentTool() === "pan") send({ tap: [x, y] });
    panning = undecided = undefined;
    surface.style.cursor = cursorAt(pointOf(event));
  });
}

// Otherwise a quick stroke ends in a fling, and the browser spends the next tap on stopping that.
stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
stage.addEventListener("contextmenu", (event) => event.preventDefault());
stage.addEventListener("dblclick", () => currentTool() === "polygon" && act("finish"));
on("opening", () => drawing.clear());
on("state", ({ moving }) => (allowsMoving = moving));
on("feedback", ({ handles, outline }) => {
  selection = { handles, outline: new Path2D(outline.map(pathData).join("")) };
});
