// The other readings of the last stroke, as small pictures beside it.
import { boxAround, element, make, makeSVG, pathData } from "./elements.js";
import { act, on } from "./link.js";
import { onMove, toPlace, toScreen, view } from "./map.js";

/** @typedef {{reading: string, caption: string, paths: number[][][]}} Choice */

const card = element("#choices", HTMLElement);
/** Pixels to keep from the result, and from the controls at the map's top and bottom. */
const [gap, margin] = [14, 64];
/** @type {number[][]} The top left and bottom right of the result, in map points. */
let corners = [];

/** @type {() => void} */
export const hideChoices = () => void (card.hidden = true);

/** @type {(choice: Choice) => HTMLElement} */
const button = ({ reading, caption, paths }) => {
  const [left, top, right, bottom] = boxAround(paths.flat());
  const picture = makeSVG("svg", { viewBox: `${left} ${top} ${right - left + 1} ${bottom - top + 1}` });
  const isClosed = String(paths[0][0]) === String(paths[0][paths[0].length - 1]);
  picture.append(makeSVG("path", {
    d: paths.map(pathData).join(""), "fill-opacity": isClosed ? 0.2 : 0, "vector-effect": "non-scaling-stroke",
  }));
  const made = make("button", picture, caption);
  made.value = reading;
  made.addEventListener("click", () => act("choose", { reading }));
  return made;
};

/** @returns {void} */
function place() {
  if (card.hidden) return;
  const [[left, top], [right, bottom]] = corners.map(toScreen);
  const { offsetWidth: width, offsetHeight: height } = card;
  const y = bottom + gap + height < view.height - margin ? bottom + gap : top - gap - height;
  card.style.left = `${Math.max(gap, Math.min((left + right - width) / 2, view.width - width - gap))}px`;
  card.style.top = `${Math.max(margin, Math.min(y, view.height - height - margin))}px`;
}

on("result", (/** @type {{choices: Choice[]}} */ { choices }) => {
  const visible = choices.filter(({ paths }) => paths.length > 0);
  const [left, top, right, bottom] = boxAround(visible.flatMap(({ paths }) => paths.flat()));
  corners = [[left, top], [right, bottom]].map(toPlace);
  card.replaceChildren(...visible.map(button));
  card.hidden = visible.length === 0;
  place();
});

on("changed", hideChoices);
onMove(place);
element("#tools", HTMLElement).addEventListener("change", hideChoices);
