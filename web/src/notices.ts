// Notices report a problem or a wait. Each stays visible on every screen until its cause is gone.

import { Store } from "./store";

export interface Notice {
  words: string;
  /** A button to show beside the text. */
  action?: { label: string; run: () => void };
  /** A fraction from 0 to 1. If it is set, the notice is a progress bar instead of a warning. */
  progress?: number;
}

export const notices = new Store<Record<string, Notice | undefined>>({});

/** Replaces the notice on that subject, or removes it if `notice` is omitted. */
export function setNotice(subject: string, notice?: Notice): void {
  if (notice || notices.value[subject]) notices.set({ ...notices.value, [subject]: notice });
}

/** The text that goes before the screen's title in the browser's tab, such as "Your move". */
export const tabAlert = new Store("");
