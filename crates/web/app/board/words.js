// What the board shows, in words: for the line above the board, and for screen readers.

import { isStore, LETTERS, ownerOf, stonesIn } from "./holes.js";

/** @import { Board, Hole, Side, MoveView, Step } from "../messages.js" */
/** @typedef {{ name: string, you: boolean }} Person One who is `you` is spoken to, not of. */
/** @typedef {Record<Side, Person>} People */

/** @type {(count: number) => string} */
export const stones = (count) => (count === 1 ? "1 stone" : `${count} stones`);

/** @type {(person: Person) => string} */
export const who = (person) => (person.you ? "you" : person.name);

/** @type {(person: Person) => string} */
export const whose = (person) => (person.you ? "your" : `${person.name}’s`);

/**
 * As `whose`, at the start of a sentence.
 * @type {(person: Person) => string}
 */
export const whoseFirst = (person) => (person.you ? "Your" : whose(person));

/** @type {(hole: Hole, people: People) => string} */
const place = (hole, people) => `${whose(people[ownerOf(hole)])} ${isStore(hole) ? "store" : `pit ${hole}`}`;

/**
 * Why a step happened, if it is one that surprises people.
 * @type {(step: Step, mover: Side, people: People) => string}
 */
export function explain(step, mover, people) {
  const last = `${whoseFirst(people[mover])} last stone fell in`;
  switch (step.type) {
    case "extra-turn":
      return `${last} the store, which earns an extra turn.`;
    case "capture": {
      const prize = step.stones > 0 ? `captured the ${stones(step.stones)} across` : "was banked, with nothing across";
      return `${last} ${people[mover].you ? "your" : "their"} empty pit ${step.pit} and ${prize}.`;
    }
    case "sweep":
      return `A row is empty, so the game is over. ${people[step.side].name} kept the ${stones(step.stones)} left on ${people[step.side].you ? "your" : "their"} side.`;
    default:
      return "";
  }
}

/**
 * A move, in a sentence for the sowing and one for each thing that came of it.
 * @type {(sowing: MoveView, mover: Side, people: People) => string[]}
 */
export function tell({ move, steps, lands }, mover, people) {
  if (!lands) return [`${people[mover].name} swapped sides, and took over the row that moved first.`];
  const [first, ...relays] = steps.filter((step) => step.type === "lift");
  const chain = relays.length > 0 ? `, then lifted ${relays.length} more ${relays.length > 1 ? "pits" : "pit"}` : "";
  return [
    `${people[mover].name} sowed ${stones(first.stones)} from pit ${move}${chain}, ending in ${place(lands, people)}.`,
    ...steps.map((step) => explain(step, mover, people)).filter(Boolean),
  ];
}

/**
 * What a move would earn, in a word or two.
 * @param {MoveView} sowing
 */
export function reward({ steps }) {
  const words = steps.flatMap((step) => {
    if (step.type === "capture") return `Captures ${step.stones + 1}`;
    if (step.type === "extra-turn") return "Extra turn";
    return step.type === "sweep" ? "Ends the game" : [];
  });
  return words.join(" · ");
}

/** @type {(pit: Hole, count: number, people: People, preview?: MoveView) => string} */
export function pitLabel(pit, count, people, preview) {
  const label = `${whoseFirst(people[ownerOf(pit)])} pit ${pit}, ${count > 0 ? stones(count) : "empty"}`;
  return preview?.lands ? `${label}. Ends in ${place(preview.lands, people)}. ${reward(preview)}`.trim() : label;
}

/** @type {(board: Board, people: People) => string} */
export const score = (board, { south, north }) =>
  `Score: ${who(south)} ${stonesIn(board, "south")}, ${who(north)} ${stonesIn(board, "north")}.`;

/** @type {(board: Board, side: Side, people: People) => string} */
export const row = (board, side, people) =>
  `${whoseFirst(people[side])} pits: ${LETTERS[side].map((pit) => `${pit} ${stonesIn(board, pit)}`).join(", ")}.`;
