/** The way to the program: over HTTP, or to a Worker. A reply may be `{ error: SENTENCE }`. */
export interface Connection {
  kind: "program" | "guest" | "site";
  /**
   * Gives the reply to a request, which is carried out once at most. While the program can't be
   * reached it shows a notice and tries again, so it rejects only if `signal` aborts it. That also
   * stops any search that the request has started.
   */
  send(request: object, signal?: AbortSignal): Promise<unknown>;
  importFile(bytes: ArrayBuffer): Promise<unknown>;
  /** Gives the file's bytes as they are stored now. It rejects with an Error that can be shown. */
  exportFile(which: "games" | "progress"): Promise<Blob>;
  /** What any other request to the same server must carry. */
  headers?(): Record<string, string>;
}
