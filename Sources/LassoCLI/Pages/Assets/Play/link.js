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

/** @returns {void} */
export function connect() {
  socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
  socket.onopen = () => send({ language: navigator.language });
  socket.onmessage = (event) => {
    unansweredPings = 0;
    lost.hidden = true;
    for (const { order, value } of JSON.parse(event.data)) {
      for (const listener of listeners.get(order) || []) listener(value);
    }
  };
  socket.onclose = () => {
    lost.hidden = false;
    setTimeout(connect, pulse);
  };
}

on("opening", () => (elsewhere.hidden = true));

on("elsewhere", () => {
  elsewhere.hidden = false;
  if (!socket) return;
  socket.onclose = null;
  socket.close();
  socket = undefined;
});

element("#elsewhere button", HTMLElement).addEventListener("click", () => socket || connect());

setInterval(() => {
  if (!socket) return;
  if (unansweredPings >= 2) lost.hidden = false;
  unansweredPings += 1;
  send({ ping: true });
}, pulse);
