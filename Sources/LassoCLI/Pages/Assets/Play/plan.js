// A photo, a floor plan or projected data, which lies on no map.
import { element } from "./elements.js";
import { on } from "./link.js";
import { credit, show, toScreen, view } from "./map.js";
import { paintSoon, underlays } from "./painter.js";

/** @type {{image: HTMLImageElement, origin: number[], scale: number} | undefined} */
let picture;
let lastAddress = "";

underlays.push((pen) => {
  if (!picture) return;
  const { image, origin, scale } = picture;
  const [left, top] = toScreen(origin);
  pen.drawImage(image, left, top, image.width * scale * view.scale, image.height * scale * view.scale);
});

on("backdrop", async ({ plan }) => {
  picture = undefined;
  element("[data-download=kml]", HTMLElement).hidden = Boolean(plan);
  if (plan?.picture) credit("A picture, measured in its pixels");
  else if (plan) credit("Shown as a plan in its own units, and not on a map");
  if (!plan?.picture) return;
  const image = Object.assign(new Image(), { src: plan.picture });
  await image.decode();
  const { origin, scale } = plan;
  picture = { image, origin, scale };
  if (image.src !== lastAddress) show([origin, [origin[0] + image.width * scale, origin[1] + image.height * scale]]);
  lastAddress = image.src;
  paintSoon();
});
