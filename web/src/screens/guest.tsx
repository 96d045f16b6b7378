// The home screen of the guest page. It leads into a room, and lists the games on this device.

import { useState } from "react";
import { Picture } from "../board/picture";
import { RemoteGameRow, useRemoteGames } from "../game/remote_game_row";
import { copies } from "../room/copies";
import { invite } from "../room/following";
import { serverKind } from "../room/requests";
import { addressOf, go } from "../routing";
import { downloadGamesFile } from "../sharing";
import { useStore } from "../store";
import { Button } from "../ui/controls";
import { Welcome } from "../ui/layouts";
import { Form } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { gameTitle } from "../words";

function CodeQuestion() {
  const [code, setCode] = useState("");
  return (
    <Form action="Go on" onSubmit={async () => go(code.replace(/.*#|\s/g, ""))}>
      <label className="field">
        The code in your friend's invitation
        <input
          autoComplete="off"
          placeholder="123-456-789"
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
      </label>
    </Form>
  );
}

export function GuestHome() {
  const inProgress = useRemoteGames();
  const finished = useStore(copies).filter(({ you }) => you);
  return (
    <Welcome words="Play a friend, each on your own phone or computer.">
      {inProgress.map((game) => (
        <RemoteGameRow key={game.address} game={game} title="Continue" />
      ))}
      {serverKind === "club" ? (
        <Button className="button primary" onClick={() => invite().catch(showRefusal)}>
          Invite a friend
        </Button>
      ) : (
        <CodeQuestion />
      )}
      {finished.length > 0 && (
        <section className="kept">
          <h2 className="section">Your games</h2>
          {[...finished].reverse().map((copy) => (
            <Button
              key={copy.name}
              className="row"
              isDisabled={!copy.board.moves}
              onClick={() => go(addressOf("review", copy.link, { you: copy.you }))}
            >
              <Picture board={copy.board} players={copy.players} />
              <span className="lines">
                <b>{gameTitle(copy)}</b> <small>{copy.board.moves && "Review"}</small>
              </span>
            </Button>
          ))}
          <Button
            icon="download"
            onClick={() => downloadGamesFile(finished.map(({ file }) => file).join("\n"))}
          >
            Keep as a file
          </Button>
        </section>
      )}
    </Welcome>
  );
}
