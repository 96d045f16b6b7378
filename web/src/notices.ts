// Trouble that lasts from screen to screen, until it is over.

import { html } from "./dom";

export const notices = html("div", { class: "notices", role: "alert" });
const shown = new Map<string, HTMLElement>();

/** It takes the place of the last on that subject. With no content, that is just taken away. */
export function notify(subject: string, ...content: (Node | string)[]): void {
  const notice = html("div", { class: "problem" }, ...content);
  if (notice.textContent === shown.get(subject)?.textContent) return;
  shown.get(subject)?.remove();
  shown.set(subject, notice);
  if (content.length > 0) notices.append(notice);
}
