// Opening files, downloading the drawing, and saying whether it is saved.
import { element, make } from "./elements.js";
import { on, send } from "./link.js";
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
    const reader = new FileReader();
    reader.onerror = () => say(`${file.name} cannot be read.`);
    reader.onload = () => {
      uploads.set(file.name, String(reader.result).split("base64,")[1] || "");
      send({ open: { name: file.name, base64: uploads.get(file.name) } });
    };
    if (file.size <= largestFile) reader.readAsDataURL(file);
    else say(`${file.name} is over 20 MiB. Name it on the command line instead.`);
  }
}

on("repeat", (name) => {
  repeated.push(name);
  element("#question", HTMLElement).textContent = `Shapes from ${repeated.join(" and ")} are already on the map.`;
  const dialog = element("#repeat", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
});

on("download", ({ name, text }) => {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
});

on("state", (state) => {
  isSaved = state.isSaved;
  if (isSaved) saved.value = state.file ? "Saved" : "";
  else saved.value = state.file && !state.failure ? "Saving…" : "Not saved";
  saved.title = state.file || "Download the drawing to keep it, or start lasso play with -o FILE.";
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
element("#open", HTMLElement).addEventListener("click", () => chooser.click());
element("#insist", HTMLElement).addEventListener("click", () => {
  for (const name of repeated.splice(0)) send({ open: { name, base64: uploads.get(name), insist: true } });
});
for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", () => send({ download: button.getAttribute("data-download") }));
}
