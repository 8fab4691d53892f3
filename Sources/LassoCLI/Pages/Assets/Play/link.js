// The socket to the engine: messages go out, orders come in, and a lost server is shown until it is back.
import { element } from "./elements.js";

const lost = element("#lost", HTMLElement);
const elsewhere = element("#elsewhere", HTMLElement);
/** In milliseconds. A ping that has had no answer for two of these means that the server is lost. */
const pulse = 1500;

/** @type {Map<string, ((value: any) => void)[]>} */
const listeners = new Map();
/** @type {WebSocket | undefined} */
let socket;
let unansweredPings = 0;

/** @type {(order: string, listener: (value: any) => void) => void} */
export const on = (order, listener) => void listeners.set(order, [...(listeners.get(order) || []), listener]);

/** @type {(fields: Record<string, unknown>) => void} */
export const send = (fields) => {
  if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(fields));
};

/** @type {(action: string, fields?: Record<string, unknown>) => void} */
export const act = (action, fields = {}) => send({ events: [{ action, ...fields }] });

/** @type {() => boolean} */
export const isConnected = () => lost.hidden && elsewhere.hidden;

/**
 * @param {boolean} insists Whether to take the drawing over from another page that shows it.
 * @returns {void}
 */
export function connect(insists) {
  const asking = new URLSearchParams(location.search);
  // A new tab goes on with the drawing that was last open, unless that is still on show.
  asking.set("tab", sessionStorage.getItem("tab") || localStorage.getItem("tab") || "");
  asking.set("insist", String(insists));
  socket = new WebSocket(`ws://${location.host}/socket?${asking}`);
  socket.onmessage = (event) => {
    unansweredPings = 0;
    lost.hidden = true;
    for (const { order, value } of JSON.parse(event.data)) {
      for (const listener of listeners.get(order) || []) listener(value);
    }
  };
  socket.onclose = () => {
    lost.hidden = false;
    setTimeout(() => connect(true), pulse);
  };
}

on("opening", ({ tab }) => {
  elsewhere.hidden = true;
  for (const storage of [sessionStorage, localStorage]) storage.setItem("tab", tab);
});

on("elsewhere", () => {
  elsewhere.hidden = false;
  if (!socket) return;
  socket.onclose = null;
  socket.close();
  socket = undefined;
});

element("#elsewhere button", HTMLElement).addEventListener("click", () => socket || connect(true));

setInterval(() => {
  if (!socket) return;
  if (unansweredPings >= 2) lost.hidden = false;
  unansweredPings += 1;
  send({ ping: true });
}, pulse);
