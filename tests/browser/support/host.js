/** Whether this run opens the pages of the static site, and not those of `mancala serve`. */
export const IS_STATIC = process.env.MANCALA_HOST === "static";

/** The options of a test that the static site cannot take: `test("…", NEEDS_SERVER, …)`. */
export const NEEDS_SERVER = { skip: IS_STATIC && "it needs the server" };
