// Paints the overlays on one canvas, with every vertex where the engine put it. Leaflet would round and thin them.
import { boxAround, element } from "./elements.js";
import { showLabels } from "./labels.js";
import { on } from "./link.js";
import { onMove, view, worldSide } from "./map.js";

/**
 * @typedef {{stroke: string, strokeOpacity: number, width: number, fill: string, fillOpacity: number}} Style
 * @typedef {object} Figure Its places are map points.
 * @property {number} tier
 * @property {Style} style
 * @property {number[][][]} [rings]
 * @property {number[][][]} [lines]
 * @property {number[]} [pin]
 * @property {number[]} [dashes]
 * @property {{text: string, place: number[]}} [label]
 * @typedef {Figure & {box: number[]}} Placed
 */

const canvas = element("#overlays", HTMLCanvasElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const darkness = matchMedia("(prefers-color-scheme: dark)");
const pinRadius = 8;

/** @type {Placed[]} */
let ground = [];
/** @type {Placed[]} */
let marks = [];
/** @type {Map<string, Placed>} */
const overlays = new Map();
/** @type {Placed[]} Bottom first within each tier. */
let stack = [];
let isDue = false;
/** @type {((pen: CanvasRenderingContext2D) => void)[]} What paints under all figures. */
export const underlays = [];

/** @type {(figure: Figure) => Placed} */
const placed = (figure) => ({
  ...figure, box: boxAround(figure.pin ? [figure.pin] : (figure.rings || figure.lines || []).flat()),
});

/**
 * Pure blue, the engine's default, is harsh by day and lost by night, and so are other dark colours.
 * @type {(hex: string, opacity: number) => string}
 */
export const shade = (hex, opacity) => {
  const softened = { "#0000ff": "#1d4ed8", "#00ffff": "#3b82f6" }[hex] || hex;
  const lift = darkness.matches && !view.hasTiles ? 0.3 : 0;
  const channels = [1, 3, 5].map((start) => parseInt(softened.slice(start, start + 2), 16));
  return `rgba(${channels.map((channel) => Math.round(channel + (255 - channel) * lift))}, ${opacity})`;
};

/**
 * @param {Placed} figure
 * @param {number} shift How far east of the figure this copy of it lies.
 * @returns {void}
 */
function paint({ rings, lines, pin, style, dashes }, shift) {
  /** @type {(place: number[]) => [number, number]} */
  const at = ([x, y]) => [
    (x + shift - view.x) * view.scale + view.width / 2, (y - view.y) * view.scale + view.height / 2,
  ];
  pen.beginPath();
  for (const path of rings || lines || []) {
    pen.moveTo(...at(path[0]));
    for (const place of path) pen.lineTo(...at(place));
    // `closePath` takes longer with every ring that the path already has.
    if (rings) pen.lineTo(...at(path[0]));
  }
  if (pin) pen.arc(...at(pin), pinRadius, 0, 2 * Math.PI);
  pen.fillStyle = shade(style.fill, style.fillOpacity);
  if (!lines) pen.fill("evenodd");
  if (style.width === 0) return;
  pen.strokeStyle = shade(style.stroke, style.strokeOpacity);
  pen.lineWidth = style.width;
  pen.setLineDash(dashes || []);
  pen.stroke();
}

/**
 * @param {number[]} box
 * @returns {number[]} The shift of each copy of a box that is in view, as the world repeats to east and west.
 */
function shiftsInView([left, top, right, bottom]) {
  const [across, down] = [view.width, view.height].map((side) => (side / 2 + 2 * pinRadius) / view.scale);
  if (bottom < view.y - down || top > view.y + down) return [];
  const first = Math.ceil((view.x - across - right) / worldSide);
  const last = Math.floor((view.x + across - left) / worldSide);
  return Array.from({ length: Math.max(last - first + 1, 0) }, (_, index) => (first + index) * worldSide);
}

/** @returns {void} */
function paintAll() {
  isDue = false;
  [canvas.width, canvas.height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = pen.lineCap = "round";
  for (const underlay of underlays) underlay(pen);
  stack = stack.filter(({ tier }) => tier >= 0).sort((lower, upper) => lower.tier - upper.tier);
  for (const figure of [...ground, ...stack, ...marks]) {
    for (const shift of shiftsInView(figure.box)) paint(figure, shift);
  }
  showLabels(stack);
}

/** @returns {void} */
export function paintSoon() {
  if (!isDue) requestAnimationFrame(paintAll);
  isDue = true;
}

/** @type {(figures: Figure[]) => void} Shows these above all overlays, in place of the last. */
export const showMarks = (figures) => {
  marks = figures.map(placed);
  paintSoon();
};

/** @type {(id: string) => void} The figure leaves the stack at the next painting, with all others that went. */
const remove = (id) => {
  Object.assign(overlays.get(id) || {}, { tier: -1 });
  overlays.delete(id);
  paintSoon();
};

on("backdrop", ({ figures }) => {
  ground = figures.map(placed);
  paintSoon();
});

on("opening", () => {
  overlays.clear();
  stack = [];
  paintSoon();
});

on("insert", ({ id, below, figure }) => {
  const [added, above] = [placed(figure), overlays.get(below)];
  stack.splice(above ? stack.indexOf(above) : stack.length, 0, added);
  remove(id);
  overlays.set(id, added);
});

on("remove", remove);
onMove(paintSoon);
darkness.addEventListener("change", paintSoon);
