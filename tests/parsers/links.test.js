import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { linkTo, readLink } from "../../crates/web/app/game/link.js";
import { assertPlayable, client, insist, taken, text } from "./support.js";

const name = text.filter((name) => name.length > 0 && name.length <= 40);

const linked = fc.record({
  start: fc.oneof(
    fc.record({ rules: fc.constantFrom("kalah", "avalanche"), stones: fc.integer({ min: 1, max: 83 }), random: fc.option(fc.nat().map(String), { nil: undefined }), pie: fc.boolean() }),
    fc.constant({ rules: "empty-capture", position: "0,2,0,1,0,1/1,0,3,0,0,1 20-19 n", pie: false }),
  ),
  picks: fc.array(fc.nat(), { maxLength: 3 }),
  back: fc.nat(1),
  names: fc.record({ first: name, second: name }),
  near: fc.constantFrom("first", "second"),
});

async function playOut({ start, picks, back, names, near }) {
  const moves = [];
  for (const pick of picks) {
    const { legal } = await insist({ type: "game", game: { start, moves } });
    if (legal.length > 0) moves.push(legal.at(-1 - (pick % legal.length)).move);
  }
  return { start, moves, cursor: Math.max(0, moves.length - back), names, near };
}

const essence = ({ start: { rules, stones, random, position, pie }, moves, cursor, names, near }) => [rules, stones, random, position, pie, moves, cursor, names.first, names.second, near];

test("a link opens the game that it was made from", () =>
  fc.assert(
    fc.asyncProperty(linked, async (plan) => {
      const game = await playOut(plan);
      assert.deepEqual(essence(await readLink(client, linkTo("review.html", game))), essence(game));
    }),
    { examples: [[{ start: { rules: "kalah", stones: 4, pie: false }, picks: [], back: 0, names: { first: "Ana", second: "J.R." }, near: "first" }]] },
  ));

test("a damaged link is refused, or opens a game that can be played and linked again", () => {
  const sound = `review.html#south=${"a".repeat(38)}&north=Ben&near=second&rules=kalah&stones=4&pie=on&at=2&moves=CF+swap+a`;
  const edits = fc.array(fc.tuple(fc.nat(sound.length), fc.nat(8), text), { maxLength: 2 });
  return fc.assert(
    fc.asyncProperty(edits, async (edits) => {
      const link = edits.reduce((link, [at, cut, added]) => link.slice(0, at) + added + link.slice(at + cut), sound);
      const game = await taken(readLink(client, link));
      if (!game) return;
      await assertPlayable({ ...game, tags: { South: game.names.first, North: game.names.second } });
      assert.deepEqual(essence(await readLink(client, linkTo("review.html", game))), essence(game));
    }),
    { examples: [[[[20, 0, "a"], [57, 0, "😀"]]], [[[sound.length, 0, `&at=${"x".repeat(600)}`]]]] },
  );
});

test("a huge link is refused at once", () => assert.rejects(readLink(client, `review.html#${".".repeat(1e6)}x`), /longer than 5000/));
