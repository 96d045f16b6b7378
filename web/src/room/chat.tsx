import { useEffect, useRef, useState } from "react";
import { showRefusal } from "../ui/toast";
import type { ChatLine } from "./shapes";

interface Props {
  lines: ChatLine[];
  friendsName: string;
  /** May reject with a Refusal. The text is then put back in the field. */
  onSay(text: string): Promise<unknown>;
}

export function Chat({ lines, friendsName, onSay }: Props) {
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: Each new message must scroll the log.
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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The log needs the focus to be scrolled by keyboard. */}
      <div role="log" ref={log} tabIndex={0} aria-label="What was said">
        {lines.map((line) => (
          <p key={line.at} className={line.from}>
            {line.from !== "news" && (
              <span className="visually-hidden">{line.isOwn ? "You" : friendsName}: </span>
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

/** Shows the latest chat message, for a window that is too small for the whole chat. */
export function LastMessage({ line, friendsName }: { line: ChatLine; friendsName: string }) {
  return (
    <p className={`last-message ${line.from}`}>
      {line.from !== "news" && (
        <b>
          <bdi>{line.isOwn ? "You" : friendsName}</bdi>:{" "}
        </b>
      )}
      <bdi>{line.text}</bdi>
    </p>
  );
}
