/**
 * A connection to the program, either over HTTP or to a Worker. A refused request gets the reply `{
 * error: SENTENCE }`.
 */
export interface Connection {
  kind: "program" | "guest" | "site";
  /**
   * Sends a request and returns the reply. The program carries out the request at most once. While
   * the program can't be reached, the connection shows a notice and keeps trying, so the promise
   * rejects only if `signal` aborts. Aborting also stops any search that the request has started.
   */
  send(request: object, signal?: AbortSignal): Promise<unknown>;
  importFile(bytes: ArrayBuffer): Promise<unknown>;
  /**
   * Returns the file's bytes as they are stored now. A failure rejects with an Error whose message
   * is fit to show to the user.
   */
  exportFile(which: "games" | "progress"): Promise<Blob>;
  /** Returns the headers that every other request to the same server must carry. */
  headers?(): Record<string, string>;
}
