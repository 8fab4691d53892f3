// Opening files, downloading the drawing, and saying whether it is saved.
import { element, make } from "./elements.js";
import { on, send } from "./link.js";
import { asBase64 } from "./streets.js";
import { say } from "./toolbar.js";

const chooser = element("#file", HTMLInputElement);
const saved = element("#saved", HTMLOutputElement);
/** A file goes through the socket as text, a third larger, and the server takes 32 MiB in one message. */
const largestFile = 20 * 2 ** 20;

/** @type {Map<string, string>} What the last files held, in case the engine asks whether to add one again. */
const uploads = new Map();
/** @type {string[]} */
let repeated = [];
let isSaved = true;

/**
 * @param {Iterable<File>} files
 * @returns {void}
 */
function openFiles(files) {
  uploads.clear();
  repeated = [];
  for (const file of files) {
    if (file.size > largestFile) {
      say(`${file.name} is over 20 MiB. Name it on the command line instead.`);
      continue;
    }
    asBase64(file).then((base64) => {
      uploads.set(file.name, base64);
      send({ open: { name: file.name, base64 } });
    }, () => say(`${file.name} cannot be read.`));
  }
}

/** @type {(content: Blob, name: string) => void} */
export function offer(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

on("repeat", (name) => {
  repeated.push(name);
  element("#question", HTMLElement).textContent = `Shapes from ${repeated.join(" and ")} are already on the map.`;
  const dialog = element("#repeat", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
});

on("download", ({ name, base64 }) => {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  offer(new Blob([bytes], { type: "application/octet-stream" }), name);
});

on("state", (state) => {
  isSaved = state.isSaved;
  saved.value = isSaved ? "Saved" : state.failure ? "Not saved" : "Saving…";
  element("#where", HTMLElement).textContent = state.file;
  Object.assign(element("[data-download=source]", HTMLElement), {
    hidden: !state.source, textContent: `Save back as ${state.source}`,
  });
  Object.assign(element("#unsaved", HTMLElement), {
    hidden: !state.failure, textContent: `Your last changes are not saved, so download them. ${state.failure}.`,
  });
});

window.addEventListener("beforeunload", (event) => isSaved || event.preventDefault());
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer) openFiles(event.dataTransfer.files);
});
chooser.addEventListener("change", () => {
  openFiles([...(chooser.files || [])]);
  chooser.value = "";
});
element("#export", HTMLElement).addEventListener("click", () => element("#exports", HTMLDialogElement).showModal());
element("#open", HTMLElement).addEventListener("click", () => chooser.click());
element("#insist", HTMLElement).addEventListener("click", () => {
  for (const name of repeated.splice(0)) send({ open: { name, base64: uploads.get(name), insist: true } });
});
for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", () => send({ download: button.getAttribute("data-download") }));
}
