// What a friend says and does, and a line to answer on.

import { textField } from "./controls";
import { button, html, redraw } from "./dom";
import type { Act, View } from "./messages";

export class Chat {
  private readonly log = html("div", {
    class: "log",
    role: "log",
    tabindex: 0,
    "aria-label": "Chat",
  });
  private readonly field = textField("Say", "", { onEnter: () => this.send() });
  readonly element = html(
    "div",
    { class: "chat" },
    this.log,
    this.field.element,
    button({}, () => this.send(), "Send"),
  );

  constructor(private readonly act: Act) {}

  show({ friend }: View): void {
    this.element.hidden = !friend;
    redraw(this.log, friend?.log, () => {
      requestAnimationFrame(() => this.log.scrollTo(0, this.log.scrollHeight));
      return (friend?.log ?? []).map((line) => html("p", {}, line));
    });
  }

  private send(): void {
    const text = this.field.input.value.trim();
    this.field.input.value = "";
    if (text) this.act({ act: "chat", text });
  }
}
