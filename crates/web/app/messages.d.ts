// Generated from crates/api by `UPDATE_TYPES=1 cargo test -p mancala-api`.

/**
 * What is known of a position so far.
 */
export type Analysis = {
/**
 * Who stands better, in a few words.
 */
verdict: string,
/**
 * The final lead of the player to move or, if the game is over, of South.
 */
lead: Lead,
/**
 * The least and the most that this lead is proved to be.
 */
bounds: [number, number],
/**
 * Each legal move, in order.
 */
moves: Array<MoveValue>,
/**
 * The best line, with both players' moves.
 */
line: Array<string>,
/**
 * Whether every move of the line is proved to be best.
 */
lineExact: boolean,
/**
 * Whether this is the last reply.
 */
done: boolean, };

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
 * One go at a puzzle.
 */
export type Attempt = {
/**
 * The puzzle's id.
 */
puzzle: string,
/**
 * The puzzle's rating at the time.
 */
rating: number,
/**
 * The player's own date, in days since 1 January 1970.
 */
day: number,
/**
 * Whether it reached the end, or else went wrong or needed help.
 */
solved: boolean, };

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
 * A lesson's task or a puzzle, at its start.
 */
export type ExerciseView = {
/**
 * What an answer calls it.
 */
id: string,
/**
 * A few words above the board.
 */
headline: string,
/**
 * What to do.
 */
prompt: string,
/**
 * The first choice.
 */
question: Question, };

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
 * A hint. A page shows it in steps: the nudge, then the advice, then the rest.
 */
export type Hint = {
/**
 * What to look for, without the move.
 */
nudge: string,
/**
 * The pit's letter, or `swap`.
 */
move: string,
/**
 * The move, in a sentence.
 */
advice: string,
/**
 * The reason.
 */
why: string,
/**
 * How the game ends from here.
 */
outlook: string,
/**
 * Both sides' sowings from the move on, as far as they show the reason.
 */
line: Array<MoveView>,
/**
 * Whether it is proved that no move is better. If not, the hint is an estimate.
 */
exact: boolean, };

/**
 * A player's goes at puzzles, which the page keeps.
 */
export type History = {
/**
 * The oldest first.
 */
attempts: Array<Attempt>,
/**
 * The player's own date, in days since 1 January 1970.
 */
today: number, };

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
 * A move against the best one.
 */
export type Judgement = {
/**
 * A slip costs some of the final lead, and a mistake changes the result.
 */
grade: "forced" | "best" | "slip" | "mistake",
/**
 * How much of the final lead it gives up.
 */
lost: number,
/**
 * A best move: the one played, if it is one.
 */
best: string,
/**
 * Whether all that is proved. If not, it is an estimate.
 */
exact: boolean,
/**
 * The grade in a sentence, which does not give the best move away.
 */
comment: string,
/**
 * For a mistake, what to say before it is played.
 */
warning: string | null, };

/**
 * A final lead with perfect play.
 */
export type Lead = {
/**
 * The lead, or its estimate.
 */
stones: number,
/**
 * Whether it is proved. If not, it must be shown as an estimate.
 */
exact: boolean, };

/**
 * A lesson, and where it leads.
 */
export type LessonView = {
/**
 * What links and stored progress call it.
 */
name: string,
/**
 * What a page calls it.
 */
title: string,
/**
 * In order.
 */
tasks: Array<ExerciseView>,
/**
 * The name of the theme of the puzzles that practise it, if any do.
 */
theme: string | null,
/**
 * The name of the lesson after it, if there is one.
 */
next: string | null, };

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
 * What came of an answer.
 */
export type Marking = {
/**
 * Whether it was right. If not, the question stands.
 */
right: boolean,
/**
 * The sowings to watch after it.
 */
then: Array<MoveView>,
/**
 * What to tell the player.
 */
words: string,
/**
 * The next question, if it was right and there is one.
 */
next: Question | null, };

/**
 * What a move is worth.
 */
export type MoveValue = {
/**
 * The pit's letter, or `swap`.
 */
move: string,
/**
 * The final lead of the one who makes it.
 */
lead: Lead, };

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
 * Which puzzle to give.
 */
export type PuzzleChoice = { "by": "day" } | { "by": "id",
/**
 * Its id.
 */
id: string, } | { "by": "rating",
/**
 * A theme's name, or null for any.
 */
theme: string | null,
/**
 * Chooses among those that suit.
 */
seed: number, };

/**
 * A puzzle.
 */
export type PuzzleView = {
/**
 * What there is to find.
 */
exercise: ExerciseView,
/**
 * Both sides' sowings, for the analysis afterwards.
 */
line: Array<string>,
/**
 * The title of its theme.
 */
theme: string,
/**
 * How hard it is, on the scale of players' ratings.
 */
rating: number,
/**
 * How hard it is, in a word.
 */
difficulty: string,
/**
 * Whether it is today's.
 */
daily: boolean, };

/**
 * A choice that the player must make.
 */
export type Question = {
/**
 * What an answer calls it.
 */
at: number,
/**
 * The board.
 */
board: Board,
/**
 * The moves to offer.
 */
legal: Array<MoveView>,
/**
 * Whether to point the pit out unasked.
 */
guided: boolean,
/**
 * The first hint.
 */
nudge: string,
/**
 * The pit to point out, as the second hint.
 */
pit: Hole, };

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
exact: boolean, } | { "type": "hint" } & Hint | { "type": "judge" } & Judgement | { "type": "review" } & Review | { "type": "analysis" } & Analysis | { "type": "read",
/**
 * The game.
 */
game: Game,
/**
 * The board after its last move.
 */
board: Board, } | { "type": "lesson" } & LessonView | { "type": "puzzle" } & PuzzleView | { "type": "standing" } & StandingView | { "type": "answer" } & Marking | { "type": "levels",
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
seed: number, } | { "type": "hint",
/**
 * The game, which must not be over.
 */
game: Game, } | { "type": "judge",
/**
 * The game.
 */
game: Game,
/**
 * A move that is legal in it now.
 */
move: string, } | { "type": "review",
/**
 * The game, finished or not.
 */
game: Game, } | { "type": "analysis",
/**
 * The game, whose latest position is analysed.
 */
game: Game, } | { "type": "read",
/**
 * How the game began.
 */
start: Start,
/**
 * The moves as people write them, such as `CFba`.
 */
moves: string, } | { "type": "lesson",
/**
 * Its name, or null for the first.
 */
name: string | null, } | { "type": "puzzle",
/**
 * Which.
 */
choice: PuzzleChoice,
/**
 * The player's attempts so far.
 */
history: History, } | { "type": "standing",
/**
 * Their attempts.
 */
history: History, } | { "type": "answer",
/**
 * The exercise's id.
 */
exercise: string,
/**
 * The question's place in it.
 */
at: number,
/**
 * The move, in notation.
 */
move: string, } | { "type": "levels" } | { "type": "import",
/**
 * One record or many, as people save or paste them.
 */
text: string, } | { "type": "export",
/**
 * The games and their tags.
 */
records: Array<GameRecord>, };

/**
 * What is known of a game so far.
 */
export type Review = {
/**
 * The first player's final lead at the start, and after each move.
 */
leads: Array<Lead>,
/**
 * Each move, swaps too.
 */
moves: Array<Judgement>,
/**
 * The first player's accuracy and the second's, as percentages; null for one who had no choice.
 */
accuracy: [number | null, number | null],
/**
 * The place among the moves, from 0, of the last one that changed the result.
 */
turningPoint: number | null,
/**
 * Whether all of it is proved.
 */
exact: boolean,
/**
 * Whether this is the last reply.
 */
done: boolean, };

/**
 * A rule set.
 */
export type Rules = "kalah" | "empty-capture" | "avalanche";

/**
 * A side of the board.
 */
export type Side = "south" | "north";

/**
 * What a history adds up to.
 */
export type StandingView = {
/**
 * The player's rating.
 */
rating: number,
/**
 * The days in a row with a puzzle solved.
 */
streak: number,
/**
 * Whether today's puzzle is solved.
 */
dailySolved: boolean,
/**
 * Every theme.
 */
themes: Array<ThemeView>, };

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
 * A theme, and how far the player has come in it.
 */
export type ThemeView = {
/**
 * What a request calls it.
 */
name: string,
/**
 * What a page calls it.
 */
title: string,
/**
 * How many of its puzzles the player has solved.
 */
solved: number,
/**
 * How many it has.
 */
puzzles: number, };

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
