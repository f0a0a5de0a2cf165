// Where everything on the board goes, in CSS pixels from the top left corner of the wood.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Bowl A centre and a size; the ends are round. */
/** @typedef {{ bowl: Bowl, target: Bowl, count: Point, letter: Point }} PitPlace */
/** @typedef {{ pits: PitPlace[], store: Bowl }} RowPlace The pits are in sowing order. */
/** @typedef {ReturnType<typeof layOut>} Layout */

export const PITS = 6;

// Lengths along the board, in units of the distance between two pits.
const RIM = 0.26;
const STORE = 1.14;
const LENGTH = PITS + 2 * (RIM + STORE);

/**
 * Fits the board into a box: upright in a tall one, lying in a wide one. The near player's row is
 * at the bottom of a lying board and on the left of an upright one, so that sowing runs
 * counter-clockwise towards a store on the right or at the bottom.
 * @param {number} boxWidth
 * @param {number} boxHeight
 */
export function layOut(boxWidth, boxHeight) {
  const upright = boxHeight > boxWidth * 0.95;
  const badge = Math.round(clamp(26, upright ? boxHeight / 26 : boxWidth / 36, 36));
  // The name plates stick out of the wood, above and below.
  const height = boxHeight - 2 * badge * (upright ? 0.95 : 1.3);
  const [maxLength, maxBreadth] = upright ? [height, boxWidth] : [boxWidth, height];
  const [edge, spine] = [badge * 1.6, badge * 0.8];
  const room = maxBreadth / 2 - edge - spine;
  const pitch = Math.max(20, Math.min(maxLength / LENGTH, room / 0.8));
  const pitLength = pitch * 0.88;
  const pitBreadth = clamp(pitLength, room, pitch * (upright ? 2.1 : 1.1));
  const length = Math.round(pitch * LENGTH);
  const breadth = Math.round(2 * (edge + spine + pitBreadth));

  /** @param {1 | -1} sign 1 for the near row; the far one is the same, turned half round. */
  function row(sign) {
    /** @type {(along: number, across: number) => Point} */
    const point = (along, across) =>
      upright
        ? { x: breadth / 2 - sign * across, y: length / 2 + sign * along }
        : { x: length / 2 + sign * along, y: breadth / 2 + sign * across };
    /** @type {(centre: Point, along: number, across: number) => Bowl} */
    const sized = (centre, along, across) =>
      upright ? { ...centre, width: across, height: along } : { ...centre, width: along, height: across };
    const pits = Array.from({ length: PITS }, (_, index) => {
      const along = (index - (PITS - 1) / 2) * pitch;
      return {
        bowl: sized(point(along, spine + pitBreadth / 2), pitLength, pitBreadth),
        target: sized(point(along, breadth / 4), pitch, breadth / 2),
        count: point(along, (breadth - edge) / 2 - 0.5),
        letter: point(along, spine * 0.48),
      };
    });
    const centre = point((PITS / 2 + STORE / 2 + 0.03) * pitch, 0);
    return { pits, store: sized(centre, pitch * (STORE - 0.06), breadth - edge * 1.15) };
  }

  return {
    upright,
    width: upright ? breadth : length,
    height: upright ? length : breadth,
    pitch,
    badge,
    corner: Math.min(pitch * (upright ? 0.9 : 0.78), breadth * 0.26),
    stone: Math.min(Math.sqrt(pitLength * pitBreadth) * 0.262, pitLength * 0.37),
    near: row(1),
    far: row(-1),
  };
}

/** @type {(low: number, value: number, high: number) => number} */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));
