// What a game with a friend on another machine adds: the invitation, and chat.

import { useEffect, useRef, useState } from "react";
import { call, connection } from "../api/client";
import type { Friend, GameState } from "../api/shapes";
import { redirect } from "../routing";
import { download } from "../sharing";
import { Button, Spinner } from "../ui/controls";
import { Screen } from "../ui/frames";
import { LinkBox } from "../ui/share";
import { showRefusal, showToast } from "../ui/toast";
import { currentGame, send } from "./current";

const nameKey = "connect4-guest";

/** A guest's name outlasts a reload, so that a host who starts again need not ask for it. */
export function rememberedName(name?: string | null): string | null {
  try {
    if (name === null) sessionStorage.removeItem(nameKey);
    else if (name !== undefined) sessionStorage.setItem(nameKey, name);
    return sessionStorage.getItem(nameKey);
  } catch {
    return null;
  }
}

export function leaveFriend(): void {
  // News that the game is gone may come before the reply, and a guest with a name would join again.
  rememberedName(null);
  call("leave", {}).then(() => {
    currentGame.set(undefined);
    redirect("");
  }, showRefusal);
}

export function keepAsFile(text: string): void {
  download(new Blob([text], { type: "text/plain;charset=utf-8" }), "connect4-games.txt");
}

function QrCode({ link }: { link: string }) {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const made = connection.qrCode?.(link).then((picture) => URL.createObjectURL(picture));
    made?.then(setSource, () => {}); // The link is enough.
    return () => void made?.then(URL.revokeObjectURL, () => {});
  }, [link]);
  return <div className="qr">{source && <img src={source} alt="The link as a QR code" />}</div>;
}

export function Lobby({ friend }: { friend: Friend }) {
  const [first, ...others] = friend.links;
  return (
    <Screen title={friend.isHost ? "Invite a friend" : "Joining"} tab="" className="narrow">
      <section className="card lobby">
        {first && (
          <>
            <QrCode link={first.address} />
            <p>
              Send your friend this link, or let them scan the code.{" "}
              {first.isOnLoopback
                ? "Only this machine can reach it, without a proxy."
                : "They must be on your network."}
            </p>
            <LinkBox url={first.address} />
          </>
        )}
        {others.length > 0 && (
          <details>
            <summary>If that link does not work</summary>
            {others.map(({ address }) => (
              <p key={address}>{address}</p>
            ))}
          </details>
        )}
        <p role="status">
          {friend.failure || (
            <Spinner>{friend.isHost ? "Waiting for your friend…" : "Calling your friend…"}</Spinner>
          )}
        </p>
        <Button onClick={leaveFriend}>Cancel</Button>
      </section>
    </Screen>
  );
}

export function Chat({ game, friend, name }: { game: GameState; friend: Friend; name: string }) {
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: A new line is a reason to scroll.
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [friend.chat]);
  async function say(): Promise<void> {
    const { remark } = await send(game, { kind: "say", text });
    if (remark) showToast(remark.text);
    else setText("");
  }
  return (
    <section className="chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, also by the keyboard. */}
      <div role="log" ref={log} tabIndex={0} aria-label="What was said">
        {friend.chat.map((line, place) => (
          <p key={place} className={line.from}>
            {line.from !== "news" && (
              <span className="unseen">{line.from === "own" ? "You" : name}: </span>
            )}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          say().catch(showRefusal);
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
