// Generated from crates/api by `UPDATE_TYPES=1 cargo test -p mancala-api`.

/**
 * Why a request has no answer.
 */
export type ApiError = {
/**
 * The kind of fault, for programs.
 */
code: ErrorCode,
/**
 * The cause, for people. It names the line and the move where there are any.
 */
message: string,
/**
 * The line at fault in an imported text, from 1.
 */
line?: number,
/**
 * The illegal move's place in its game, from 1.
 */
moveNumber?: number, };

/**
 * Where the stones lie.
 */
export type Board = {
/**
 * The position in notation.
 */
text: string,
/**
 * The stones in each pit, in sowing order: the last is beside its owner's store.
 */
pits: BySide<Array<number>>,
/**
 * The stones in each store.
 */
stores: BySide<number>,
/**
 * The side to move, or null once the rows are swept.
 */
turn: Side | null, };

/**
 * Something that each side has.
 */
export type BySide<T> = { south: T, north: T, };

/**
 * The kinds of fault.
 */
export type ErrorCode = "bad-request" | "bad-game" | "bad-record" | "forbidden" | "too-large" | "busy" | "internal";

/**
 * All that there is to a game. `{}` is the standard start.
 */
export type Game = {
/**
 * How it began.
 */
start: Start,
/**
 * The moves in notation, one each: `C`, `f`, `swap`.
 */
moves: Array<string>,
/**
 * The result of a game ended early: whoever did not resign, or an agreed draw.
 */
declared?: Outcome, };

/**
 * A game with its tags.
 */
export type GameRecord = {
/**
 * The game, from which the tags for the start and the result are derived.
 */
game: Game,
/**
 * The other tags. `South` names the first player and `North` the second, swap or no swap.
 */
tags: { [key in string]?: string }, };

/**
 * A pit's letter, or `south` or `north` for a store.
 */
export type Hole = string;

/**
 * A record that was read, with enough of its end to list it.
 */
export type ImportedRecord = {
/**
 * The board after the last move.
 */
board: Board,
/**
 * The result, or null if the game goes on.
 */
result: Outcome | null,
/**
 * The game, from which the tags for the start and the result are derived.
 */
game: Game,
/**
 * The other tags. `South` names the first player and `North` the second, swap or no swap.
 */
tags: { [key in string]?: string }, };

/**
 * A computer opponent.
 */
export type LevelInfo = {
/**
 * What a request calls it.
 */
name: string,
/**
 * What a page calls it.
 */
title: string,
/**
 * How it plays, in a sentence.
 */
description: string, };

/**
 * A move and what it does.
 */
export type MoveView = {
/**
 * The pit's letter, or `swap`.
 */
move: string,
/**
 * What happens, in order. A swap has no steps.
 */
steps: Array<Step>,
/**
 * Where the last stone falls, or null for a swap.
 */
lands: Hole | null,
/**
 * The board afterwards.
 */
after: Board, };

/**
 * The player who won, or a draw.
 */
export type Outcome = "first" | "second" | "draw";

/**
 * A player: the first begins as South and the second as North. A swap exchanges their sides.
 */
export type Player = "first" | "second";

/**
 * An answer.
 */
export type Reply = { "type": "game" } & View | { "type": "best",
/**
 * The move, in notation.
 */
move: string,
/**
 * Whether it is proved to be a best move.
 */
exact: boolean, } | { "type": "levels",
/**
 * Weakest first.
 */
levels: Array<LevelInfo>, } | { "type": "import",
/**
 * At least one, in the text's order.
 */
records: Array<ImportedRecord>, } | { "type": "export",
/**
 * What to save as a file.
 */
text: string, } | { "type": "error" } & ApiError;

/**
 * A question. It is answered by a reply of the same type, or by an error.
 */
export type Request = { "type": "game",
/**
 * The game.
 */
game: Game, } | { "type": "best",
/**
 * The game, which must not be over.
 */
game: Game,
/**
 * The level's name.
 */
level: string,
/**
 * The same seed repeats a level's choice.
 */
seed: number, } | { "type": "levels" } | { "type": "import",
/**
 * One record or many, as people save or paste them.
 */
text: string, } | { "type": "export",
/**
 * The games and their tags.
 */
records: Array<GameRecord>, };

/**
 * A rule set.
 */
export type Rules = "kalah" | "empty-capture" | "avalanche";

/**
 * A side of the board.
 */
export type Side = "south" | "north";

/**
 * How a game begins. What is left out is as in the standard game.
 */
export type Start = {
/**
 * The rule set.
 */
rules?: Rules,
/**
 * The pits in a row.
 */
pits?: number,
/**
 * The stones in a pit.
 */
stones?: number,
/**
 * The seed of a random board, in digits: JavaScript's numbers cannot hold all 64 bits.
 */
random?: string,
/**
 * A position in notation, in place of `pits`, `stones` and `random`.
 */
position?: string,
/**
 * Whether the pie rule is on.
 */
pie?: boolean, };

/**
 * One thing that happens in a move. A move's steps turn the board before it into the one after.
 */
export type Step = { "type": "lift",
/**
 * The pit emptied.
 */
pit: Hole,
/**
 * How many it held.
 */
stones: number, } | { "type": "drop",
/**
 * Where it falls.
 */
hole: Hole, } | { "type": "capture",
/**
 * Where the last stone fell.
 */
pit: Hole,
/**
 * The pit across.
 */
across: Hole,
/**
 * How many lay across, without the last stone.
 */
stones: number,
/**
 * The store that takes them.
 */
side: Side, } | { "type": "extra-turn" } | { "type": "sweep",
/**
 * The side that still had stones.
 */
side: Side,
/**
 * How many it had.
 */
stones: number, };

/**
 * What one player did before the other came to move: a run of sowings, or a swap.
 */
export type TurnView = {
/**
 * The move number in a record, which the first player's turn shares with the reply.
 */
number: number,
/**
 * Whose turn it was.
 */
player: Player,
/**
 * The side that they held when it began.
 */
side: Side,
/**
 * Its moves.
 */
moves: Array<MoveView>, };

/**
 * All that a page needs to show a game and to play its next move, without knowing the rules.
 */
export type View = {
/**
 * The board before the first move.
 */
initial: Board,
/**
 * The board now.
 */
board: Board,
/**
 * Who holds each side now. South is the second player's only after a swap.
 */
players: BySide<Player>,
/**
 * Who is to move, or null if the game is over.
 */
toMove: Player | null,
/**
 * The result, or null while the game goes on.
 */
result: Outcome | null,
/**
 * The moves so far.
 */
turns: Array<TurnView>,
/**
 * The moves that may be played: the pits in order, then `swap` if it is on offer.
 */
legal: Array<MoveView>, };
