// Carves the board out of a plank, pixel by pixel: a height map, the timber's growth rings where
// the surface cuts them, and one lamp at the top left. Lengths are in units of the pits' pitch.

import { clamp } from "../layout.js";
import { seeded } from "../random.js";

/** @import { Layout } from "../layout.js" */

const LAMP = { x: -0.36, y: -0.56, z: 0.746 };
const PALE = [236, 184, 120];
const DARK = [152, 86, 40];
const BOWL_DEPTH = 0.3;
const BEVEL = 0.1;
const LIP = 0.024;

/**
 * The board's picture.
 * @param {Layout} layout
 * @param {number} scale Image pixels to a CSS pixel.
 */
export function carve(layout, scale) {
  const image = new ImageData(Math.round(layout.width * scale), Math.round(layout.height * scale));
  const { width, height, data } = image;
  const unit = layout.pitch * scale;
  const { surface, hollow } = relief(layout, scale, width, height);
  const shadowStep = Math.round(unit * 0.045 * -LAMP.y) * width + Math.round(unit * 0.045 * -LAMP.x);

  for (let y = 0, i = 0; y < height; y++) {
    const [up, down] = [y > 0 ? width : 0, y < height - 1 ? width : 0];
    for (let x = 0; x < width; x++, i++) {
      const z = surface[i];
      const slopeX = ((surface[x < width - 1 ? i + 1 : i] - surface[x > 0 ? i - 1 : i]) * unit) / 2;
      const slopeY = ((surface[i + down] - surface[i - up]) * unit) / 2;
      const norm = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
      const towardsLamp = -slopeX * LAMP.x - slopeY * LAMP.y;
      const facing = Math.max(0, (towardsLamp + LAMP.z) * norm);

      let shadow = 0;
      if (hollow[i] > 0) {
        for (let k = 1; k <= 6 && i >= k * shadowStep; k++) {
          shadow += clamp(0, (surface[i - k * shadowStep] - z - k * 0.017) * 2.2, 0.17);
        }
      }
      const [dx, dy] = [(x - width / 2) / unit, (y - height / 2) / unit];
      const grain = layout.upright ? timber(dy, dx * 0.72, z) : timber(dx, dy, z);
      const falloff = 1.06 - 0.1 * (x / width) - 0.08 * (y / height);
      const light = (0.42 + 0.78 * facing * (1 - 0.75 * shadow)) * (1 - 0.38 * hollow[i]) * falloff;
      // An oiled finish: a soft gleam where the surface faces halfway between lamp and eye.
      let gleam = Math.max(0, ((towardsLamp + LAMP.z + 1) * norm) / 1.869);
      for (let k = 0; k < 6; k++) gleam *= gleam;
      gleam *= (34 - 20 * hollow[i]) * (1 - shadow) * (1.2 - grain);

      // Shade is redder than light, as it is in wood.
      const shade = Math.min(1, light);
      data[i * 4] = (PALE[0] + (DARK[0] - PALE[0]) * grain) * light + gleam;
      data[i * 4 + 1] = (PALE[1] + (DARK[1] - PALE[1]) * grain) * light * (0.72 + 0.28 * shade) + gleam;
      data[i * 4 + 2] = (PALE[2] + (DARK[2] - PALE[2]) * grain) * light * (0.55 + 0.45 * shade) + gleam * 0.85;
      data[i * 4 + 3] = 255;
    }
  }
  return image;
}

/**
 * The height of the surface at each pixel, and how far each is inside a bowl, from 0 to 1.
 * @param {Layout} layout
 * @param {number} scale
 * @param {number} width
 * @param {number} height
 */
function relief(layout, scale, width, height) {
  const unit = layout.pitch * scale;
  const surface = new Float32Array(width * height);
  const hollow = new Float32Array(width * height);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const inside = depthInside(x - width / 2, y - height / 2, width, height, layout.corner * scale) / unit;
      if (inside < BEVEL) surface[i] = -0.55 * BEVEL * (1 - inside / BEVEL) ** 2;
    }
  }
  for (const bowl of [layout.near, layout.far].flatMap((row) => [row.store, ...row.pits.map((pit) => pit.bowl)])) {
    const [cx, cy, w, h] = [bowl.x, bowl.y, bowl.width, bowl.height].map((length) => length * scale);
    const radius = Math.min(w, h) / 2;
    const margin = LIP * unit + 1;
    for (let y = Math.floor(cy - h / 2 - margin); y < cy + h / 2 + margin; y++) {
      for (let x = Math.floor(cx - w / 2 - margin); x < cx + w / 2 + margin; x++) {
        const inside = depthInside(x - cx, y - cy, w, h, radius) / unit;
        if (inside <= -LIP) continue;
        const rounded = inside < LIP ? (inside + LIP) ** 2 / (4 * LIP) : inside;
        const rest = Math.max(0, 1 - (rounded * unit) / radius);
        surface[y * width + x] -= BOWL_DEPTH * (1 - rest * rest * (0.45 + 0.55 * rest));
        hollow[y * width + x] = 0.62 * clamp(0, inside / 0.014, 1) + 0.38 * (1 - rest * rest);
      }
    }
  }
  return { surface, hollow };
}

/**
 * How far a point lies inside a rounded rectangle centred on the origin; negative outside.
 * @type {(x: number, y: number, width: number, height: number, radius: number) => number}
 */
function depthInside(x, y, width, height, radius) {
  const pastX = Math.abs(x) - width / 2 + radius;
  const pastY = Math.abs(y) - height / 2 + radius;
  return radius - (pastX > 0 && pastY > 0 ? Math.sqrt(pastX * pastX + pastY * pastY) : Math.max(pastX, pastY));
}

/**
 * How dark the timber is at a point in the plank, from 0 to 1. The trunk's axis runs under the
 * board at a slight tilt, which gives the arches of flat-sawn wood.
 * @type {(along: number, across: number, z: number) => number}
 */
function timber(along, across, z) {
  const sway = noise(along * 0.33, across * 0.8);
  const sideways = across - 0.4 + sway * 0.55;
  const above = 1.25 + along * 0.085 + z * 0.6;
  const fibre = noise(along * 2.2, sideways * 62 + z * 9);
  const radius = Math.sqrt(sideways * sideways + above * above);
  const years = radius * 11 + noise(radius * 3.1, 7) * 2.4 + noise(along * 1.4, across * 7) * 0.42 + fibre * 0.2;
  const season = years - Math.floor(years);
  const ring = season < 0.84 ? (season / 0.84) ** 2 : (1 - season) / 0.16;
  const pore = Math.max(0, noise(along * 11, sideways * 130) - 0.7);
  return 0.01 + ring * 0.32 + fibre * 0.17 + pore * 0.62 + noise(along * 0.25 + 40, radius * 2.6) * 0.4;
}

const LATTICE = Float32Array.from({ length: 128 * 128 }, seeded(5));

/**
 * Smooth noise from 0 to 1.
 * @type {(x: number, y: number) => number}
 */
function noise(x, y) {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = (x - column) * (x - column) * (3 - 2 * (x - column));
  const v = (y - row) * (y - row) * (3 - 2 * (y - row));
  const left = column & 127;
  const right = (column + 1) & 127;
  const top = (row & 127) * 128;
  const bottom = ((row + 1) & 127) * 128;
  const upper = LATTICE[top + left] * (1 - u) + LATTICE[top + right] * u;
  const lower = LATTICE[bottom + left] * (1 - u) + LATTICE[bottom + right] * u;
  return upper + (lower - upper) * v;
}
