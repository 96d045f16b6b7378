// The page's connection to the program when the program runs in a Worker.

import type { Connection } from "../api/connection";
import type { FromWorker, InterruptUrls, Message, Status, Task, ToWorker } from "./messages";
import { changedOldEntries } from "./release3";

const newInterruptUrl = () => URL.createObjectURL(new Blob(["."]));

export class WorkerConnection implements Connection {
  readonly kind = "site";
  private readonly pendingReplies = new Map<number, (reply: unknown) => void>();
  private lastId = 0;
  private interruptUrls: InterruptUrls = { anyMessage: "", urgentMessage: newInterruptUrl() };

  /**
   * `seed` is a string of digits, or empty for a random seed. `onStatus` is called each time the
   * Worker finishes a piece of work.
   */
  constructor(
    private readonly worker: Worker,
    private readonly seed: string,
    onStatus: (status: Status) => void,
  ) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("status" in data) onStatus(data.status);
      else this.pendingReplies.get(data.id)?.(data.reply);
    };
  }

  send(request: object, signal?: AbortSignal): Promise<unknown> {
    const call = "call" in request && request.call;
    const task = { request: JSON.stringify(request), isComputersMove: call === "think" };
    return this.ask(task, call === "think" || call === "command", signal);
  }

  importFile(bytes: ArrayBuffer): Promise<unknown> {
    return this.ask({ importFile: bytes });
  }

  async exportFile(which: string): Promise<Blob> {
    const reply = await this.ask({ exportFile: which });
    if (reply instanceof Blob) return reply;
    throw new Error((reply as { error: string }).error);
  }

  giveBook(book: ArrayBuffer): void {
    this.post({ book }, false, [book]);
  }

  private ask(task: Task, isUrgent = false, signal?: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++this.lastId;
      const abort = () => {
        this.pendingReplies.delete(id);
        this.post({ abort: id }, true);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      this.pendingReplies.set(id, (reply) => {
        this.pendingReplies.delete(id);
        signal?.removeEventListener("abort", abort);
        resolve(reply);
      });
      this.post({ id, task }, isUrgent);
    });
  }

  private post(content: Message, isUrgent: boolean, transfer: Transferable[] = []): void {
    const { anyMessage, urgentMessage } = this.interruptUrls;
    this.interruptUrls = {
      anyMessage: newInterruptUrl(),
      urgentMessage: isUrgent ? newInterruptUrl() : urgentMessage,
    };
    const { interruptUrls, seed } = this;
    const message: ToWorker = { ...content, interruptUrls, seed, oldEntries: changedOldEntries() };
    // The message is posted before the URLs are revoked, so that an interrupted search finds it.
    this.worker.postMessage(message, transfer);
    URL.revokeObjectURL(anyMessage);
    if (isUrgent) URL.revokeObjectURL(urgentMessage);
  }
}
