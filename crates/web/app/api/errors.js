/** The host did not answer, or stopped answering. */
export class Unreachable extends Error {
  message = "the server is not answering";
}
