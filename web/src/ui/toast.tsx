// Short news that goes away by itself, and the notices that stay while their cause does.

import { useEffect, useRef } from "react";
import { Refusal } from "../api/client";
import { type Notice, notices } from "../notices";
import { Store, useStore } from "../store";
import { Button } from "./controls";

const toast = new Store<Notice | undefined>(undefined);

export function showToast(words: string, action?: Notice["action"]): void {
  toast.set({ words, action });
}

/** For a promise's `catch`: it shows why the program said no. A call that was given up is no news. */
export function showRefusal(error: unknown): void {
  if (error instanceof Refusal) showToast(error.message);
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

export function Toast() {
  const shown = useStore(toast);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!shown) return;
    // It stays for as long as someone is about to use it.
    const leave = () => element.current?.matches(":hover, :focus-within") || toast.set(undefined);
    const timer = setInterval(leave, shown.action ? 10_000 : 2500 + 50 * shown.words.length);
    return () => clearInterval(timer);
  }, [shown]);
  return (
    <aside className="toasts" aria-label="News" aria-live="polite">
      {shown && (
        <div className="toast" ref={element}>
          <span>{shown.words}</span>
          {shown.action && (
            <Button
              className="quiet-button"
              onClick={() => {
                toast.set(undefined);
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </Button>
          )}
        </div>
      )}
    </aside>
  );
}

export function Notices() {
  const all = Object.entries(useStore(notices));
  return (
    <aside className="notices" aria-label="Notices" aria-live="assertive">
      {all.map(
        ([subject, notice]) =>
          notice && (
            <div
              key={subject}
              className={notice.progress === undefined ? "notice" : "notice quiet"}
            >
              <span>{notice.words}</span>
              {notice.progress !== undefined && (
                <progress value={notice.progress} aria-label={notice.words} aria-hidden="true" />
              )}
              {notice.action && (
                <Button className="quiet-button" onClick={notice.action.run}>
                  {notice.action.label}
                </Button>
              )}
            </div>
          ),
      )}
    </aside>
  );
}
