import { carve } from "./carve.js";

addEventListener("message", ({ data: { layout, scale } }) => {
  const image = carve(layout, scale);
  postMessage(image, { transfer: [image.data.buffer] });
});
