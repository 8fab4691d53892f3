// Names on the map: only those that fit their shapes and cover no other, so a layer of thousands stays quick.
import { element, make } from "./elements.js";
import { toScreen, view } from "./map.js";

const layer = element("#labels", HTMLElement);
/** A label's room in pixels, since measuring each would take longer than painting the map. */
const [characterWidth, height, widest] = [7, 22, 160];
const mostLabels = 150;

/**
 * @param {import("./painter.js").Placed[]} figures Bottom first.
 * @returns {void}
 */
export function showLabels(figures) {
  /** @type {{x: number, y: number, width: number, text: string}[]} */
  const shown = [];
  for (const { label, box, pin, lines } of [...figures].reverse()) {
    if (shown.length === mostLabels) break;
    if (!label) continue;
    const width = Math.min(label.text.length * characterWidth + 8, widest);
    const room = Math.max(box[2] - box[0], lines ? box[3] - box[1] : 0) * view.scale;
    const [x, middle] = toScreen(label.place);
    const y = middle + (pin ? height : 0);
    if ((!pin && room < width / 2) || x < 0 || x > view.width || y < 0 || y > view.height) continue;
    if (shown.some((other) => Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < height)) {
      continue;
    }
    shown.push({ x, y, width, text: label.text });
  }
  layer.replaceChildren(...shown.map(({ x, y, text }) => {
    const span = make("span", text);
    Object.assign(span.style, { left: `${x}px`, top: `${y}px` });
    return span;
  }));
}
