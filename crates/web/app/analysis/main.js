// The analysis board: any position, with the value of every pit.

import { linkTo, plainNames } from "../game/link.js";
import { connectDesk, openDesk } from "../study/desk.js";
import { complain, find } from "../ui/dom.js";
import { editorDialog } from "./editor.js";
import { pasteDialog } from "./paste.js";
import { Values } from "./values.js";
import { Variations } from "./variations.js";

/** @import { Game } from "../game/game.js" */

/** The players' own names, which links keep. The board names the sides, as the verdicts do. */
let names = plainNames({});

/** @param {Game} game */
function adopt(game) {
  names = game.names;
  return { ...game, names: plainNames(game.start) };
}

const desk = await openDesk(adopt);
const { table } = desk;
const variations = new Variations(table);
const values = new Values(desk);

/** @param {Game} game */
function open(game) {
  complain("");
  variations.clear();
  table.open(adopt(game));
}

connectDesk(desk, {
  link: () => linkTo("analysis.html", { ...table.game, names }),
  actions: { best: () => table.playNamed(values.best), edit: editorDialog(desk, open), paste: pasteDialog(desk, open) },
});

table.addEventListener("change", () => {
  const { game } = table;
  if (game.moves.length > 0) complain(table.phase === "stuck" ? table.story : "");
  Object.assign(find("#to-review"), { href: linkTo("review.html", { ...game, names, cursor: 0 }), hidden: game.moves.length === 0 });
});
