// Reads a position from pasted text, and asks the user to choose if the text is ambiguous.

import { useState } from "react";
import type { Calls } from "../api/calls";
import { call } from "../api/client";
import type { Link } from "../api/shapes";
import { DiscFace, Picture } from "../board/picture";
import { usePastedText } from "../keys";
import { parseAddress } from "../routing";
import { Button } from "../ui/controls";
import { Form, Sheet } from "../ui/sheet";
import { showRefusal } from "../ui/toast";

/**
 * Reads positions from its own sheet, and from text that is pasted anywhere on the screen. The
 * caller must render the returned `sheet`.
 */
export function usePasting(size: string, onPosition: (link: Link) => void) {
  const [text, setText] = useState<string>();
  const [ambiguity, setAmbiguity] = useState<Calls["read"][1]>();

  /** Rejects with a Refusal if the text is not a position. */
  async function read(pasted: string): Promise<void> {
    // A link to this page is parsed here, because it also holds the board's size and the colours.
    const address = parseAddress(pasted.trim().match(/^\S*#(\S+)$/)?.[1] ?? "");
    if (["pos", "review", "why", "turn"].includes(address.screen)) {
      const { link } = await call("position", { link: address.link });
      setText(undefined);
      return onPosition(link);
    }
    const reply = await call("read", { text: pasted, size });
    setText(undefined);
    if (reply.readings.length > 1) setAmbiguity(reply);
    else if (reply.readings[0]) onPosition(reply.readings[0].link);
  }
  usePastedText((pasted) => read(pasted).catch(showRefusal));

  const isOneBoard =
    ambiguity?.readings.length === 2 &&
    new Set(
      ambiguity.readings.map(({ board }) =>
        board.discs
          .map(({ cell }) => `${cell}`)
          .sort()
          .join(" "),
      ),
    ).size === 1;
  const sheet = ambiguity ? (
    <Sheet
      title={isOneBoard ? "Who moves?" : "Which is meant?"}
      onClose={() => setAmbiguity(undefined)}
    >
      {!isOneBoard && <p>{ambiguity.cause}</p>}
      <div className="readings">
        {ambiguity.readings.map(({ meaning, board, players, link }) => (
          <Button
            key={meaning}
            className="card"
            onClick={() => {
              setAmbiguity(undefined);
              onPosition(link);
            }}
          >
            {isOneBoard && board.turn ? (
              <DiscFace colour={players[board.turn].colour} />
            ) : (
              <Picture board={board} players={players} />
            )}
            <b>{meaning}</b>
          </Button>
        ))}
      </div>
    </Sheet>
  ) : (
    text !== undefined && (
      <Sheet title="Paste a position" onClose={() => setText(undefined)}>
        <Form action="Open" onSubmit={() => read(text)}>
          <label className="field">
            Moves such as 4453, or a board as text
            <textarea
              rows={6}
              spellCheck={false}
              autoCapitalize="off"
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </label>
        </Form>
      </Sheet>
    )
  );
  return { sheet, read, ask: () => setText("") };
}
