// The base map of vector tiles. The page fetches those of the web, and the engine decodes them for both to use.
import { element } from "./elements.js";
import { on, send } from "./link.js";
import { credit, onMove, view, worldSide } from "./map.js";
import { paintSoon, underlays } from "./painter.js";
import { say } from "./toolbar.js";

/**
 * @typedef {{text: string, along: number[][]}} Name
 * @typedef {{paths?: Record<string, Path2D>, names?: Name[], request?: AbortController}} Tile
 * @typedef {{key: string, numbers: number[], left: number, top: number, side: number}} Place
 */

const invitation = element("#invitation", HTMLElement);
const darkness = matchMedia("(prefers-color-scheme: dark)");
const [extent, mostTiles, margin] = [4096, 120, 64];
/** @type {[string, string, string, number, number][]} Day and night colours, width at zoom 16, and least zoom. */
const layers = [
  ["park", "#d8ead0", "#20362a", 0, 0], ["water", "#b7d8ee", "#17334a", 0, 0], ["river", "#b7d8ee", "#17334a", 3, 0],
  ["building", "#e6e2d9", "#2a303a", 0, 15.5], ["border", "#c3b5cd", "#574b63", 1, 0],
  ["path", "#d9d3c5", "#343b46", 1, 15.5], ["rail", "#bdbfc4", "#474e59", 1.2, 11],
  ["street", "#cfcabd", "#454d5a", 3, 12], ["main", "#eec981", "#7a6a48", 5, 0],
];

/** @type {Map<string, Tile>} Oldest first. */
const tiles = new Map();
/** @type {{zooms: number[], isFetched: boolean} | undefined} */
let source;
let service = "";
let template = "";
let pause = 0;

const zoomOfView = () => Math.log2(view.scale * worldSide / 256);

/** @type {(zoom: number) => Place[]} */
function placesInView(zoom) {
  const [count, side] = [2 ** zoom, worldSide / 2 ** zoom * view.scale];
  const [left, top] = [view.x * view.scale - view.width / 2, view.y * view.scale - view.height / 2];
  if (side < 100) return [];
  const places = [];
  for (let x = Math.floor((left - margin) / side); x * side < left + view.width + margin; x++) {
    const last = Math.min(count * side, top + view.height + margin);
    for (let y = Math.max(Math.floor((top - margin) / side), 0); y * side < last; y++) {
      const numbers = [zoom, ((x % count) + count) % count, y];
      places.push({ key: numbers.join("/"), numbers, left: x * side - left, top: y * side - top, side });
    }
  }
  return places;
}

/** @type {(zooms: number[]) => number} The same zoom as the engine takes its guides from. */
const tileZoom = ([least, most]) => Math.max(least, Math.min(Math.floor(zoomOfView() + 0.01), most));

/** @type {(blob: Blob) => Promise<string>} */
export const asBase64 = (blob) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onerror = reject;
  reader.onload = () => resolve(String(reader.result).split("base64,")[1] || "");
  reader.readAsDataURL(blob);
});

/** @type {(place: Place) => Promise<void>} */
async function load({ key, numbers }) {
  const request = new AbortController();
  tiles.set(key, { request });
  if (tiles.size > mostTiles) tiles.delete([...tiles.keys()][0]);
  if (!source?.isFetched) return send({ tile: numbers });
  try {
    const address = template.replace(/\{([zxy])\}/g, (_, axis) => String(numbers["zxy".indexOf(axis)]));
    const answer = await fetch(address, { signal: request.signal });
    if (!answer.ok && answer.status !== 404) throw new Error(answer.statusText);
    send({ tile: numbers, base64: answer.ok ? await asBase64(await answer.blob()) : "" });
  } catch (error) {
    if (request.signal.aborted) return;
    tiles.delete(key);
    say("Some of the map could not be fetched. Moving it tries again.");
  }
}

/** @returns {void} */
function loadView() {
  if (!source || (source.isFetched && !template)) return;
  const places = placesInView(tileZoom(source.zooms));
  for (const [key, tile] of tiles) {
    if (tile.paths || places.some((place) => place.key === key)) continue;
    tile.request?.abort();
    tiles.delete(key);
  }
  for (const place of places) if (!tiles.has(place.key)) load(place);
}

/** @type {(pen: CanvasRenderingContext2D, place: Place) => void} */
function paintTile(pen, { key, left, top, side }) {
  const [paths, zoom] = [tiles.get(key)?.paths, zoomOfView()];
  if (!paths) return;
  pen.save();
  pen.beginPath();
  pen.rect(Math.floor(left), Math.floor(top), Math.ceil(side) + 1, Math.ceil(side) + 1);
  pen.clip();
  pen.fillStyle = darkness.matches ? "#20252d" : "#f7f6f1";
  pen.fill();
  pen.transform(side / extent, 0, 0, side / extent, left, top);
  for (const [name, day, night, width, least] of layers) {
    if (zoom < least) continue;
    pen.fillStyle = pen.strokeStyle = darkness.matches ? night : day;
    pen.lineWidth = Math.max(width * Math.min(1.45 ** (zoom - 16), 3), 0.7) * extent / side;
    if (width === 0) pen.fill(paths[name]);
    else pen.stroke(paths[name]);
  }
  pen.restore();
}

/** @type {(pen: CanvasRenderingContext2D, places: Place[]) => void} Each name once, where it has room. */
function paintNames(pen, places) {
  /** @type {Map<string, number[]>} */
  const shown = new Map();
  Object.assign(pen, { font: "11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle", lineWidth: 3 });
  [pen.fillStyle, pen.strokeStyle] = darkness.matches ? ["#b4bcc7", "#20252d"] : ["#5b6470", "#f7f6f1"];
  for (const { key, left, top, side } of places) {
    for (const { text, along: [[x0, y0], [x1, y1]] } of tiles.get(key)?.names || []) {
      const [x, y] = [left + side * (x0 + x1) / 2, top + side * (y0 + y1) / 2];
      if (x < 0 || y < 0 || x > view.width || y > view.height || shown.has(text)) continue;
      if (side * Math.hypot(x1 - x0, y1 - y0) < 6 * text.length + 10) continue;
      if ([...shown.values()].some((other) => Math.hypot(other[0] - x, other[1] - y) < 90)) continue;
      shown.set(text, [x, y]);
      pen.save();
      pen.translate(x, y);
      pen.rotate(Math.atan((y1 - y0) / (x1 - x0)));
      pen.strokeText(text, 0, 0);
      pen.fillText(text, 0, 0);
      pen.restore();
    }
  }
}

/** @returns {Promise<void>} */
async function openRealMap() {
  try {
    const { tiles: [first], minzoom = 0, maxzoom = 14, attribution } = await (await fetch(service)).json();
    template = decodeURI(new URL(first, service).href);
    if (!source?.isFetched) send({ realMap: [minzoom, maxzoom] });
    credit(attribution || "© OpenStreetMap contributors");
    loadView();
  } catch (error) {
    say("The real map cannot be reached.");
  }
}

underlays.push((pen) => {
  if (!source) return;
  const zoom = tileZoom(source.zooms);
  const places = placesInView(zoom);
  // Until the view's own tiles are there, those of the zoom before stand in.
  const standIns = places.every(({ key }) => tiles.get(key)?.paths) ? [] : [zoom - 1, zoom + 1].flatMap(placesInView);
  for (const place of [...standIns, ...places]) paintTile(pen, place);
  paintNames(pen, places);
});

on("opening", ({ services }) => (service = services.map));

on("backdrop", ({ streets, isTown, plan, tiles: raster }) => {
  source = streets;
  tiles.clear();
  invitation.hidden = Boolean(plan || raster || streets);
  element("#madeUp", HTMLElement).hidden = !isTown;
  element("#search", HTMLElement).hidden = !(streets?.isFetched || raster);
  if (streets?.isFetched && !template) openRealMap();
  else if (streets && !streets.isFetched) credit(streets.attribution || "© OpenStreetMap contributors");
  loadView();
});

on("tile", ({ key, layers: data, names }) => {
  const paths = Object.fromEntries(layers.map(([name]) => [name, new Path2D(data[name])]));
  if (tiles.has(key)) tiles.set(key, { paths, names });
  paintSoon();
});

element("#real", HTMLElement).addEventListener("click", openRealMap);
onMove(() => {
  // Tiles that the map only flies past are not asked for.
  clearTimeout(pause);
  pause = setTimeout(loadView, 120);
});
