// Trouble and waiting that last from screen to screen, until they are over.

import { Store } from "./store";

export interface Notice {
  words: string;
  /** A button beside the words. */
  action?: { label: string; run: () => void };
  /** From 0 to 1. It makes the notice a quiet line with a bar, in place of an alarm. */
  progress?: number;
}

export const notices = new Store<Record<string, Notice | undefined>>({});

/** The notice takes the place of the last on that subject. Without one, that is taken away. */
export function notify(subject: string, notice?: Notice): void {
  if (notice || notices.value[subject]) notices.set({ ...notices.value, [subject]: notice });
}

/** What the browser's tab says before the screen's title, such as "Your move". */
export const calling = new Store("");
