// Toasts are short messages that disappear by themselves. Notices stay until their cause is gone.

import { useEffect, useRef } from "react";
import { Refusal } from "../api/client";
import { type Notice, notices } from "../notices";
import { Store, useStore } from "../store";
import { Button } from "./controls";

const toast = new Store<Notice | undefined>(undefined);

export function showToast(words: string, action?: Notice["action"]): void {
  toast.set({ words, action });
}

/**
 * A handler for a promise's `catch`. It shows a Refusal as a toast, ignores a cancelled call, and
 * rethrows any other error.
 */
export function showRefusal(error: unknown): void {
  if (error instanceof Refusal) showToast(error.message);
  else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}

export function Toast() {
  const shown = useStore(toast);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!shown) return;
    // The toast stays for as long as it has the pointer or the keyboard focus.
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
