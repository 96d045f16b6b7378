import { useEffect, useRef, useState } from "react";
import { showRefusal } from "../ui/toast";
import type { ChatLine } from "./shapes";

interface Props {
  lines: ChatLine[];
  friendsName: string;
  /** It throws the room's Refusal. */
  onSay(text: string): Promise<unknown>;
}

export function Chat({ lines, friendsName, onSay }: Props) {
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: A new line is a reason to scroll.
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines.at(-1)?.at]);
  function say(): void {
    if (text.trim() === "") return;
    setText("");
    onSay(text.trim()).catch((error) => {
      setText((next) => next || text);
      showRefusal(error);
    });
  }
  return (
    <section className="chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, also by the keyboard. */}
      <div role="log" ref={log} tabIndex={0} aria-label="What was said">
        {lines.map((line) => (
          <p key={line.at} className={line.from}>
            {line.from !== "news" && (
              <span className="unseen">{line.isOwn ? "You" : friendsName}: </span>
            )}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          say();
        }}
      >
        <input
          aria-label="Say"
          placeholder="Say something"
          autoComplete="off"
          maxLength={200}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" className="button">
          Send
        </button>
      </form>
    </section>
  );
}

/** The latest line, for a screen that has no room for the chat. */
export function LastSaid({ line, friendsName }: { line: ChatLine; friendsName: string }) {
  return (
    <p className={`last-said ${line.from}`}>
      {line.from !== "news" && (
        <b>
          <bdi>{line.isOwn ? "You" : friendsName}</bdi>:{" "}
        </b>
      )}
      <bdi>{line.text}</bdi>
    </p>
  );
}
