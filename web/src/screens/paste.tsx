// Reading a position from text, and asking which is meant when it has several readings.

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

/** Takes what is pasted on the screen too. Its `sheet` must be drawn. */
export function usePasting(size: string, take: (link: Link) => void) {
  const [text, setText] = useState<string>();
  const [doubt, setDoubt] = useState<Calls["read"][1]>();

  /** It throws the program's Refusal. */
  async function read(pasted: string): Promise<void> {
    // One of the page's own links holds more than moves: the board's size, and the colours.
    const address = parseAddress(pasted.trim().match(/^\S*#(\S+)$/)?.[1] ?? "");
    if (["pos", "review", "why", "turn"].includes(address.screen)) {
      const { link } = await call("position", { link: address.link });
      setText(undefined);
      return take(link);
    }
    const reply = await call("read", { text: pasted, size });
    setText(undefined);
    if (reply.readings.length > 1) setDoubt(reply);
    else if (reply.readings[0]) take(reply.readings[0].link);
  }
  usePastedText((pasted) => read(pasted).catch(showRefusal));

  const isOneBoard =
    doubt?.readings.length === 2 &&
    new Set(
      doubt.readings.map(({ board }) =>
        board.discs
          .map(({ cell }) => `${cell}`)
          .sort()
          .join(" "),
      ),
    ).size === 1;
  const sheet = doubt ? (
    <Sheet
      title={isOneBoard ? "Who moves?" : "Which is meant?"}
      onClose={() => setDoubt(undefined)}
    >
      {!isOneBoard && <p>{doubt.cause}</p>}
      <div className="readings">
        {doubt.readings.map(({ meaning, board, players, link }) => (
          <Button
            key={meaning}
            className="card"
            onClick={() => {
              setDoubt(undefined);
              take(link);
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
