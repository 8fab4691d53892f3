// Passes touches to the engine and paints what it answers. All geometry is decided on the other side of the socket.

/** @typedef {Record<string, unknown>} Fields */
/** @typedef {{color: string, opacity: number, weight: number, fillColor: string, fillOpacity: number}} Style */
/** @typedef {{geometry: Fields, title: string | null, style: Style}} Feature */
/** @typedef {{points: number[][], startsOver: boolean, closed: boolean}} Preview */

/** @type {any} Leaflet, for which Debian has no types. */
const leaflet = Reflect.get(window, "L");

/** A file goes through the socket as text, a third larger, and the server takes 32 MiB in one message. */
const largestFile = 20 * 2 ** 20;

/** @type {Record<string, string>} */
const hints = {
  pan: "Drag to move the map.",
  auto: "Draw a shape, or a rough line along the streets.",
  polygon: "Tap corners or drag stretches, and then tap the first corner.",
  edit: "Tap a shape, and then drag it or its handles.",
  reshape: "Draw from an area's edge to its edge.",
  split: "Draw right across an area.",
  pin: "Tap to drop a pin.",
};

/**
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

const surface = element("#map", HTMLElement);
const preview = element("#preview", SVGPathElement);
const message = element("#message", HTMLOutputElement);
const combine = element("#combine", HTMLSelectElement);
const follow = element("#follow", HTMLInputElement);
const hold = element("#hold", HTMLInputElement);
const file = element("#file", HTMLInputElement);

const map = leaflet.map(surface, {
  attributionControl: false, boxZoom: false, doubleClickZoom: false, dragging: false, tap: false, keyboardPanDelta: 20,
  zoomAnimation: false, zoomSnap: 0, minZoom: 2, maxZoom: 22, worldCopyJump: true,
}).setView([20, 0], 2);

/** @type {Map<string, any>} Leaflet's layer for each overlay. */
const layers = new Map();
/** @type {Set<number>} The pointers that are down and drawing. */
const pointers = new Set();
/** Whether the map is being moved on the engine's orders, which it then need not be told of. */
let isObeying = false;

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const asking = new URLSearchParams(location.search);
asking.set("tab", sessionStorage.getItem("tab") || "");
asking.set("reload", String(navigation.type === "reload"));
const socket = new WebSocket(`ws://${location.host}/socket?${asking}`);

/** @type {(fields: Fields) => void} */
const send = (fields) => {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(fields));
};

/** @type {(action: string, fields?: Fields) => void} */
const act = (action, fields = {}) => send({ events: [{ action, ...fields }] });

/** @type {(path: number[][]) => string} */
const pathData = (path) => path.map(([x, y], index) => `${index === 0 ? "M" : "L"}${x} ${y}`).join("");

/** @returns {void} */
function sendViewport() {
  if (isObeying) return;
  const { x: width, y: height } = map.getSize();
  const { lat, lng } = map.containerPointToLatLng([width / 2, height / 2]);
  sessionStorage.setItem("view", JSON.stringify([[lat, lng], map.getZoom()]));
  const center = { latitude: lat, longitude: lng };
  const events = pointers.has(keyboardFinger) ? [keyboardTouch("moved")] : [];
  send({ viewport: { width, height, center, zoom: map.getZoom() }, events });
}

/**
 * @param {Feature} feature
 * @returns {any}
 */
function paint({ geometry, title, style }) {
  const options = { ...style, interactive: false, smoothFactor: 0.2 };
  /** @type {(_: unknown, place: unknown) => unknown} */
  const pointToLayer = (_, place) => leaflet.circleMarker(place, { ...options, radius: 8 });
  const layer = leaflet.GeoJSON.geometryToLayer(geometry, { ...options, pointToLayer }).addTo(map);
  if (title === null) return layer;
  // Leaflet reads a string as HTML, and an element as it is.
  const label = Object.assign(document.createElement("span"), { textContent: title });
  const offset = [0, geometry.type === "Point" ? 24 : 0];
  return layer.bindTooltip(label, { permanent: true, direction: "center", offset });
}

/** @type {Record<string, (value: any) => void>} What the engine can tell the page to do. */
const orders = {
  /** @param {{tab: string, ground: Feature[], bounds?: number[][], tiles?: Record<string, string>}} opening */
  opening({ tab, ground, bounds, tiles }) {
    const view = sessionStorage.getItem("tab") === tab && sessionStorage.getItem("view");
    sessionStorage.setItem("tab", tab);
    if (view) map.setView(...JSON.parse(view));
    else if (bounds) orders.bounds(bounds);
    if (tiles) leaflet.tileLayer(tiles.template, { maxZoom: 22, maxNativeZoom: 19 }).addTo(map);
    element("#credit", HTMLElement).textContent = tiles ? tiles.attribution : "";
    for (const feature of ground) paint({ ...feature, title: null });
    message.value = hints.auto;
    sendViewport();
  },

  /** @param {{id: string, below: string | null, feature: Feature}} overlay */
  insert({ id, below, feature }) {
    const layer = paint(feature);
    const above = layers.get(below || "");
    if (above) above.getElement().before(layer.getElement());
    orders.remove(id);
    layers.set(id, layer);
  },

  /** @param {string} id */
  remove(id) {
    if (layers.has(id)) layers.get(id).remove();
    layers.delete(id);
  },

  /** @param {Preview} change */
  preview({ points, startsOver, closed }) {
    const added = startsOver ? pathData(points) : pathData(points).replace("M", "L");
    preview.setAttribute("d", `${startsOver ? "" : preview.getAttribute("d")}${added}${closed ? "Z" : ""}`);
  },

  /** @param {{paths: number[][][], closed: boolean, style: Style}[]} steps */
  feedback(steps) {
    element("#feedback", SVGGElement).replaceChildren(...steps.map(({ paths, closed, style }) => {
      const shape = document.createElementNS("http://www.w3.org/2000/svg", "path");
      const attributes = {
        d: paths.map((path) => pathData(path) + (closed ? "Z" : "")).join(""),
        stroke: style.color, "stroke-opacity": style.opacity, "stroke-width": style.weight,
        fill: closed ? style.fillColor : "none", "fill-opacity": style.fillOpacity,
      };
      for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
      return shape;
    }));
  },

  /** @param {{tool: string, combine: string, follow: boolean, hold: boolean} & Fields} state */
  toolbar(state) {
    if (!map.dragging.enabled()) element(`[name=tool][value=${state.tool}]`, HTMLInputElement).checked = true;
    combine.value = state.combine;
    follow.checked = state.follow;
    hold.checked = state.hold;
    for (const button of document.querySelectorAll("[data-action]")) {
      button.toggleAttribute("disabled", state[button.getAttribute("data-action") || ""] === false);
    }
  },

  /** @param {number[]} place */
  center(place) {
    isObeying = true;
    map.panTo(place, { animate: false });
    isObeying = false;
  },

  /** @param {{name: string, text: string}} saved */
  download({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  },

  /** @param {number[][]} corners */
  bounds(corners) {
    map.fitBounds(corners, { animate: false, maxZoom: 19, padding: [12, 12] });
  },

  /** @param {string} text */
  measure(text) {
    element("#measure", HTMLOutputElement).value = text;
  },

  /** @param {string} text */
  status(text) {
    message.value = text;
  },
};

socket.addEventListener("message", (event) => {
  for (const { order, value } of JSON.parse(event.data)) orders[order](value);
});
socket.addEventListener("close", () => orders.status("The connection to lasso has ended. Reload to go on."));
map.on("move resize", sendViewport);

/**
 * @param {string} phase
 * @param {PointerEvent} event
 * @returns {void}
 */
function sendTouches(phase, event) {
  if (!pointers.has(event.pointerId)) return;
  const frame = surface.getBoundingClientRect();
  const coalesced = phase === "moved" && event.getCoalescedEvents ? event.getCoalescedEvents() : [];
  send({
    events: (coalesced.length > 0 ? coalesced : [event]).map((sample) => ({
      phase, touch: event.pointerId, pointer: event.pointerType || "mouse", t: sample.timeStamp / 1000,
      x: Number((sample.clientX - frame.left).toFixed(2)), y: Number((sample.clientY - frame.top).toFixed(2)),
    })),
  });
  if (phase === "began" || phase === "moved") return;
  pointers.delete(event.pointerId);
  sendViewport();
}

surface.addEventListener("pointerdown", (event) => {
  const isOnControl = event.target instanceof Element && event.target.closest(".leaflet-control");
  if (event.button !== 0 || isOnControl || map.dragging.enabled()) return;
  message.value = "";
  pointers.add(event.pointerId);
  surface.setPointerCapture(event.pointerId);
  sendTouches("began", event);
});
surface.addEventListener("pointermove", (event) => sendTouches("moved", event));
surface.addEventListener("pointerup", (event) => sendTouches("ended", event));
surface.addEventListener("pointercancel", (event) => sendTouches("cancelled", event));

/** The keyboard's finger stays in the middle of the map, which the arrow keys move under it. */
const keyboardFinger = 1e6;

/**
 * @param {string} phase
 * @returns {Fields}
 */
function keyboardTouch(phase) {
  const { x, y } = map.getSize();
  return { phase, touch: keyboardFinger, x: x / 2, y: y / 2, t: performance.now() / 1000 };
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function takeKey(event) {
  const key = event.key.toLowerCase();
  const isOnMap = event.target === surface && !event.ctrlKey && !event.metaKey;
  if ((event.ctrlKey || event.metaKey) && key === "z") act(event.shiftKey ? "redo" : "undo");
  else if (key === "delete" || key === "backspace") act("delete");
  else if (key === "escape") {
    pointers.clear();
    act("cancel");
  } else if (isOnMap && key === "enter") act("finish");
  else if (isOnMap && key === " ") send({ events: ["began", "ended"].map(keyboardTouch) });
  else if (isOnMap && key === "d") {
    const wasDown = pointers.delete(keyboardFinger);
    if (!wasDown) pointers.add(keyboardFinger);
    send({ events: [keyboardTouch(wasDown ? "ended" : "began")] });
  } else return;
  event.preventDefault();
}

/**
 * @param {File | undefined} chosen
 * @returns {void}
 */
function openFile(chosen) {
  if (!chosen) return;
  if (chosen.size > largestFile) return orders.status(`${chosen.name} is past the limit of 20 MiB`);
  const reader = new FileReader();
  reader.onload = () => send({ name: chosen.name, open: String(reader.result).split("base64,")[1] || "" });
  reader.readAsDataURL(chosen);
}

document.addEventListener("keydown", takeKey);
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  for (const dropped of event.dataTransfer ? event.dataTransfer.files : []) openFile(dropped);
});
file.addEventListener("change", () => {
  openFile(file.files ? file.files[0] : undefined);
  file.value = "";
});

element("#tools", HTMLElement).addEventListener("change", () => {
  const tool = element("[name=tool]:checked", HTMLInputElement).value;
  message.value = hints[tool] || "Drag to draw.";
  if (tool === "pan") return map.dragging.enable();
  map.dragging.disable();
  act("tool", { tool });
});
combine.addEventListener("change", () => act("tool", { combine: combine.value }));
follow.addEventListener("change", () => act("settings", { settings: { followDistance: follow.checked ? 18 : 0 } }));
hold.addEventListener("change", () => act("settings", { settings: { snapWhen: hold.checked ? "hold" : "lift" } }));
for (const button of document.querySelectorAll("[data-action]")) {
  button.addEventListener("click", () => {
    message.value = "";
    act(button.getAttribute("data-action") || "");
  });
}
for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", () => send({ download: button.getAttribute("data-download") }));
}
