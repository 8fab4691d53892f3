// The view as a picture to keep, with its names and its credit.
import { element } from "./elements.js";
import { offer } from "./files.js";

element("#picture", HTMLElement).addEventListener("click", () => {
  const shown = element("#overlays", HTMLCanvasElement);
  const canvas = Object.assign(document.createElement("canvas"), { width: shown.width, height: shown.height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { backgroundColor, color } = getComputedStyle(document.body);
  const frame = shown.getBoundingClientRect();
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(shown, 0, 0);
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 4 });
  Object.assign(pen, { fillStyle: color, strokeStyle: backgroundColor });
  for (const label of document.querySelectorAll("#labels span, #credit")) {
    const { x, y, width, height } = label.getBoundingClientRect();
    pen.font = getComputedStyle(label).font;
    for (const paint of [pen.strokeText, pen.fillText]) {
      paint.call(pen, label.textContent || "", x + width / 2 - frame.x, y + height / 2 - frame.y, width);
    }
  }
  canvas.toBlob((blob) => blob && offer(blob, "drawing.png"));
});
