// The page's way to the program, when that runs in a Worker.

import type { Connection } from "../api/connection";
import type { Bells, FromWorker, Letter, Status, Task, ToWorker } from "./mail";
import { changedOldEntries } from "./release3";

const newBell = () => URL.createObjectURL(new Blob(["."]));

export class WorkerConnection implements Connection {
  readonly kind = "site";
  private readonly awaited = new Map<number, (reply: unknown) => void>();
  private lastId = 0;
  private bells: Bells = { anyMail: "", urgentMail: newBell() };

  /** `seed` is digits, or empty for none. `onStatus` is called after each piece of work. */
  constructor(
    private readonly worker: Worker,
    private readonly seed: string,
    onStatus: (status: Status) => void,
  ) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("status" in data) onStatus(data.status);
      else this.awaited.get(data.id)?.(data.reply);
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
        this.awaited.delete(id);
        this.post({ abort: id }, true);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      this.awaited.set(id, (reply) => {
        this.awaited.delete(id);
        signal?.removeEventListener("abort", abort);
        resolve(reply);
      });
      this.post({ id, task }, isUrgent);
    });
  }

  private post(letter: Letter, isUrgent: boolean, transfer: Transferable[] = []): void {
    const { anyMail, urgentMail } = this.bells;
    this.bells = { anyMail: newBell(), urgentMail: isUrgent ? newBell() : urgentMail };
    const { bells, seed } = this;
    const mail: ToWorker = { ...letter, bells, seed, oldEntries: changedOldEntries() };
    // The mail goes first, so that it is there when a search has given way to it.
    this.worker.postMessage(mail, transfer);
    URL.revokeObjectURL(anyMail);
    if (isUrgent) URL.revokeObjectURL(urgentMail);
  }
}
