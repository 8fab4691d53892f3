// What the map shows. Leaflet moves it and lays the tiles; the painter and the engine both go by `view`.
import { element } from "./elements.js";
import { on, send } from "./link.js";

/** @type {any} Leaflet, for which Debian has no types. */
const leaflet = Reflect.get(window, "L");
export const surface = element("#map", HTMLElement);
/** The world's width in map points, which are the pixels of zoom 20. */
export const worldSide = 2 ** 28;
const mapPointZoom = 20;

const map = leaflet.map(surface, {
  attributionControl: false, zoomControl: false, boxZoom: false, doubleClickZoom: false, dragging: false, tap: false,
  keyboardPanDelta: 20, zoomAnimation: false, zoomSnap: 0, minZoom: 2, maxZoom: 22,
}).setView([20, 0], 2);

/** The centre is in map points, and the scale in pixels for each. */
export const view = { width: 0, height: 0, x: 0, y: 0, scale: 1, hasTiles: false };
/** @type {(() => void)[]} */
const watchers = [];
/** Whether the map is being moved on the engine's orders, which it then need not be told of. */
let isObeying = false;
let tab = "";

/** @type {(watcher: () => void) => void} */
export const onMove = (watcher) => void watchers.push(watcher);

/** @type {(place: number[]) => number[]} Where the nearest copy of a place is on the screen. */
export const toScreen = ([x, y]) => {
  const east = x - view.x - worldSide * Math.round((x - view.x) / worldSide);
  return [east * view.scale + view.width / 2, (y - view.y) * view.scale + view.height / 2];
};

/** @type {(point: number[]) => number[]} */
export const toPlace = ([x, y]) => [
  view.x + (x - view.width / 2) / view.scale, view.y + (y - view.height / 2) / view.scale,
];

/** @type {(step: number[]) => void} */
export const panBy = (step) => map.panBy(step, { animate: false });

/** @type {(corners: number[][] | null) => void} Shows what lies between two map points. */
export const show = (corners) => {
  if (corners) showDegrees(corners.map((place) => map.unproject(place, mapPointZoom)));
};

/** @type {(words: string, link?: string) => void} A credit may come as HTML, of which only the words are shown. */
export const credit = (words, link = "https://www.openstreetmap.org/copyright") => {
  const shown = element("#credit", HTMLAnchorElement);
  shown.textContent = new DOMParser().parseFromString(words, "text/html").body.textContent;
  if (words.includes("OpenStreetMap")) shown.href = link;
  else shown.removeAttribute("href");
};

/**
 * @param {number[][]} corners Latitude first.
 * @returns {void}
 */
export function showDegrees(corners) {
  const cards = element("aside", HTMLElement).getBoundingClientRect();
  const covered = cards.height === 0 ? [0, 0] : cards.width > view.width / 2 ? [0, cards.height] : [cards.width, 0];
  const margin = Math.min(view.width, view.height) / 10;
  map.fitBounds(corners, {
    animate: false, maxZoom: 19,
    paddingTopLeft: [margin, Math.max(margin, 56)], paddingBottomRight: covered.map((side) => side + margin),
  });
}

/**
 * @param {any} center Leaflet's own is rounded to a pixel, so the engine's is used where there is one.
 * @returns {void}
 */
function look(center) {
  const { x: width, y: height } = map.getSize();
  const { x, y } = map.project(center, mapPointZoom);
  Object.assign(view, { width, height, x, y, scale: 2 ** (map.getZoom() - mapPointZoom) });
  if (tab) localStorage.setItem("view", JSON.stringify({ tab, center: [center.lat, center.lng], zoom: map.getZoom() }));
  if (!isObeying) {
    const [latitude, longitude] = [Math.max(-85, Math.min(center.lat, 85)), center.lng];
    send({ viewport: { width, height, center: { latitude, longitude }, zoom: map.getZoom() } });
  }
  for (const watcher of watchers) watcher();
}

/** @type {() => void} */
const followLeaflet = () => {
  if (!isObeying) look(map.containerPointToLatLng(map.getSize().divideBy(2)).wrap());
};

/**
 * @param {{template: string, attribution: string, link?: string}} tiles
 * @returns {void}
 */
function addTiles({ template, attribution, link }) {
  Object.assign(element("#credit", HTMLAnchorElement), { textContent: attribution }, link && { href: link });
  let hasLoadedAny = false;
  leaflet.tileLayer(template, { maxZoom: 22, maxNativeZoom: 19 })
    .on("loading", () => (hasLoadedAny = false))
    .on("tileload", () => (hasLoadedAny = true))
    .on("load", () => (element("#tileless", HTMLElement).hidden = hasLoadedAny))
    .addTo(map);
  view.hasTiles = true;
}

on("opening", (opening) => {
  const last = JSON.parse(localStorage.getItem("view") || "{}");
  const isNew = tab !== opening.tab;
  tab = opening.tab;
  followLeaflet();
  if (isNew && last.tab === tab) map.setView(last.center, last.zoom, { animate: false });
  else if (isNew) show(opening.bounds);
});

on("backdrop", ({ tiles, plan, streets }) => {
  if (tiles && !view.hasTiles) addTiles(tiles);
  if (!tiles && !plan && !streets) credit("");
  map.getPane("tilePane").hidden = !tiles;
  // The engine shows a canvas at up to 250 pixels for each of its units.
  map.setMaxZoom(plan ? Math.min(22, mapPointZoom + Math.log2(200 / plan.scale)) : 22);
  map.setMinZoom(plan ? 9 : 2);
  if (plan && map.getCenter().distanceTo([0, 0]) > 1e5) map.setView([0, 0], 13, { animate: false });
});

on("center", (place) => {
  isObeying = true;
  map.panTo(place, { animate: false });
  look(leaflet.latLng(place));
  isObeying = false;
});

// The card that comes with it is laid out first, so that the shape is shown beside that.
on("bounds", (corners) => requestAnimationFrame(() => show(corners)));
map.on("move resize", followLeaflet);
for (const button of document.querySelectorAll("[data-zoom]")) {
  button.addEventListener("click", () => map.setZoom(map.getZoom() + Number(button.getAttribute("data-zoom"))));
}
