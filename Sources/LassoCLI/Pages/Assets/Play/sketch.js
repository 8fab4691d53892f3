// What is shown above the overlays: the ink under the finger, which fades into its result, and the handles.
import { element, makeSVG, pathData } from "./elements.js";
import { on } from "./link.js";
import { onMove } from "./map.js";
import { shade } from "./painter.js";

const preview = element("#preview", SVGPathElement);
const ink = element("#ink", SVGGElement);

/** @type {(step: {paths: number[][][], closed: boolean, style: import("./painter.js").Style}) => SVGElement} */
const shape = ({ paths, closed, style }) => makeSVG("path", {
  d: paths.map((path) => pathData(path) + (closed ? "Z" : "")).join(""),
  stroke: shade(style.stroke, style.strokeOpacity), "stroke-width": style.width,
  fill: closed ? shade(style.fill, style.fillOpacity) : "none",
});

/** @type {(side: {point: number[], text: string}) => SVGElement} It stands clear of the side's handle. */
const length = ({ point: [x, y], text }) => Object.assign(makeSVG("text", { x, y: y - 9 }), { textContent: text });

on("preview", ({ points, startsOver, closed }) => {
  const added = startsOver ? pathData(points) : pathData(points).replace("M", "L");
  preview.setAttribute("d", `${startsOver ? "" : preview.getAttribute("d")}${added}${closed ? "Z" : ""}`);
});

on("opening", () => preview.setAttribute("d", ""));
on("feedback", ({ steps, sides }) => {
  element("#feedback", SVGGElement).replaceChildren(...steps.map(shape), ...sides.map(length));
});
on("measure", (text) => (element("#measure", HTMLOutputElement).value = text));
on("result", (result) => ink.replaceChildren(makeSVG("path", { d: pathData(result.ink) })));
onMove(() => ink.replaceChildren());
