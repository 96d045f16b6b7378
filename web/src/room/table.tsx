// A game in a room, for one of its two players or for a watcher.

import { useEffect, useState } from "react";
import { connection } from "../api/client";
import type { Side } from "../api/shapes";
import { boardUpTo, withDisc } from "../board/geometry";
import { NamesSheet, rememberName } from "../game/names";
import { PlayerCards } from "../game/players";
import { ResultButtons, Status } from "../game/status";
import { useKeys } from "../keys";
import { redirect } from "../routing";
import { keepAsFile } from "../sharing";
import { useStore } from "../store";
import { Button, IconButton } from "../ui/controls";
import { BoardScreen } from "../ui/frames";
import { Moves, useShownMoves } from "../ui/moves";
import { Sheet } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { countOf, otherSide, sides, tallyInWords, turnInWords } from "../words";
import { questionIn } from "./attention";
import { Chat, LastSaid } from "./chat";
import { copies } from "./copies";
import { claimAlone, leave, mayClaimAlone, tell } from "./current";
import { keep } from "./keeping";
import { Invitation } from "./lobby";
import { Confirmation, RoomMenu, type RoomSheet } from "./menu";
import type { Request, Room } from "./shapes";
import type { Visit } from "./visits";

interface Props {
  visit: Visit;
  room: Room;
}

const presenceInWords = { awaited: "", here: "Connected", away: "Away", left: "Has left" };

/** A host's room is gone when they are, and then nothing is known of anyone. */
function presenceOf({ cut }: Visit, { presence }: Room, side: Side) {
  return cut && presence[side] === "here" ? "away" : presence[side];
}

function headlineOf(visit: Visit, room: Room): string | undefined {
  const { you, players, isHosted, inviter } = room;
  const question = visit.cut ? undefined : questionIn(room);
  if (question || room.ending !== "unfinished") return question;
  if (visit.cut && (!navigator.onLine || !isHosted || you === inviter)) return "No connection";
  const friend = you ? otherSide(you) : inviter;
  const presence = you || visit.cut ? presenceOf(visit, room, friend) : "here";
  if (presence === "left") return `${players[friend].name} has left`;
  return presence === "away" && (visit.cut || !room.allows.includes("drop"))
    ? `${players[friend].name} is not connected`
    : turnInWords(room, you);
}

function noteOf(visit: Visit, room: Room): string {
  const isOver = room.ending !== "unfinished";
  const isSaved = visit.keeping?.isSaved && visit.keeping.name === room.finished.at(-1)?.name;
  const hasHostLeft = room.isHosted && room.presence[room.inviter] === "left";
  return [
    !room.you && "You are watching.",
    isOver && tallyInWords(room, room.you),
    isOver && isSaved && "The game is saved.",
    visit.cut && !isOver && !hasHostLeft && "The game can't be reached. This page keeps trying.",
    visit.refusal?.message,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A disc falls at once, and goes again if the room does not take it. */
function useDropping({ visit, room }: Props) {
  const board = `${room.place}:${room.board.moves}`;
  const [dropped, setDropped] = useState<{ board: string; column: number }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: An undo may bring the same board back.
  useEffect(() => setDropped(undefined), [board]);
  const column = dropped?.board === board ? dropped.column : undefined;
  function drop(number: number): void {
    setDropped({ board, column: number });
    tell(visit, { do: "move", number }).catch((error) => {
      setDropped(undefined);
      showRefusal(error);
    });
  }
  const canDrop = room.allows.includes("drop") && !column && !visit.cut && !visit.refusal;
  return {
    ahead: column ? withDisc(room.board, column) : undefined,
    drop: canDrop ? drop : undefined,
  };
}

/** What can be done about an absent player, or a game that is not saved. */
function Remedies({ visit, room }: Props) {
  const act = (request: Request) => tell(visit, request).catch(showRefusal);
  const copy = room.ending === "unfinished" ? undefined : room.finished.at(-1);
  const isUnsaved = copy && visit.keeping?.name === copy.name && !visit.keeping.isSaved;
  const emptySeats = sides.filter(
    (side) => !room.you && !visit.cut && room.presence[side] !== "here",
  );
  return (
    <>
      {(mayClaimAlone(visit) || (room.allows.includes("claim") && !visit.cut)) && (
        <Button
          className="quiet-button claim"
          onClick={() => (visit.cut ? claimAlone(visit).catch(showRefusal) : act({ do: "claim" }))}
        >
          Claim the game
        </Button>
      )}
      {emptySeats.map((side) => (
        <Button key={side} className="quiet-button" onClick={() => act({ do: "sit", side })}>
          <span>
            I am <bdi>{room.players[side].name}</bdi>: take my seat
          </span>
        </Button>
      ))}
      {isUnsaved && connection.kind !== "guest" && (
        <Button
          className="quiet-button"
          onClick={() => keep(visit.code, copy, true).catch(() => {})}
        >
          Save this game
        </Button>
      )}
      {isUnsaved && room.you && (connection.kind === "guest" || visit.keeping?.problem) && (
        <Button className="quiet-button" onClick={() => keepAsFile(copy.file)}>
          Download it as a file
        </Button>
      )}
    </>
  );
}

export function RoomTable({ visit, room }: Props) {
  const { you, players, board, tally } = room;
  const [sheet, setSheet] = useState<RoomSheet>();
  const { shown, isPast, show } = useShownMoves(board, board.moves);
  const { ahead, drop } = useDropping({ visit, room });

  const act = (request: Request) => () => void tell(visit, request).catch(showRefusal);
  const allows = (what: Room["allows"][number]) => room.allows.includes(what) && !visit.cut;
  const close = () => setSheet(undefined);
  useKeys({ u: allows("undo") && act({ do: "undo" }) });

  const isOver = room.ending !== "unfinished";
  const friendsName = players[otherSide(you ?? "first")].name;
  // The cards tell who is there, and old news must not stand under a new board.
  const lastSaid = room.chat.filter(({ isAboutPresence }) => !isAboutPresence).at(-1);
  const isFresh = lastSaid && (lastSaid.from !== "news" || lastSaid.at >= room.changed);
  const mayGiveName = you && !players[you].isNamed && room.place === 0 && !isOver;
  const chat = you && (
    <Chat
      lines={room.chat}
      friendsName={friendsName}
      onSay={(text) => tell(visit, { do: "say", text, number: Math.floor(Math.random() * 100) })}
    />
  );
  const answers = (
    <div className="buttons">
      <Button onClick={act({ do: "no" })}>No</Button>
      <Button className="button primary" onClick={act({ do: "yes" })}>
        Yes
      </Button>
    </div>
  );
  const tools = (
    <div className="toolbar">
      {you && (
        <>
          <Button
            className="tool"
            icon="undo"
            isOff={!allows("undo")}
            onClick={act({ do: "undo" })}
          >
            Undo
          </Button>
          <Button className="tool chat-button" icon="chat" onClick={() => setSheet("chat")}>
            Chat
          </Button>
        </>
      )}
      <Button className="tool" icon="more" onClick={() => setSheet("menu")}>
        More
      </Button>
    </div>
  );
  // A page with no program of its own can get a review only from the room.
  const copy = useStore(copies).find(({ name }) => name === room.finished.at(-1)?.name);
  const result = (
    <ResultButtons
      card={room}
      you={you}
      isWatching={!you}
      canReview={connection.kind !== "guest" || !visit.cut || Boolean(copy?.review)}
      onAgain={allows("rematch") ? act({ do: "again" }) : undefined}
    />
  );
  return (
    <BoardScreen
      title={`Game ${room.place + 1}`}
      onBack={() => redirect("")}
      className={isOver ? "game over" : "game"}
      tools={
        <>
          {tally.ties > 0 && <span className="tag">{countOf(tally.ties, "draw")}</span>}
          {isOver && you && (
            <IconButton
              className="round chat-button"
              icon="chat"
              label="Chat"
              onClick={() => setSheet("chat")}
            />
          )}
          {isOver && <IconButton icon="more" label="More" onClick={() => setSheet("menu")} />}
        </>
      }
      above={
        <PlayerCards
          card={room}
          tally={tally}
          you={you}
          noteOn={(side) =>
            navigator.onLine ? presenceInWords[presenceOf(visit, room, side)] : ""
          }
          onName={mayGiveName ? () => setSheet("name") : undefined}
        />
      }
      board={{
        board: isPast ? boardUpTo(board, shown) : (ahead ?? board),
        players,
        dropsAtOnce: !ahead,
        onColumn: isPast ? undefined : drop,
      }}
      actions={room.asks && !visit.cut ? answers : isOver ? result : tools}
    >
      <Status
        card={room}
        you={you}
        headline={
          isPast && !isOver ? `Move ${shown} of ${board.discs.length}` : headlineOf(visit, room)
        }
        isPast={isPast}
        note={noteOf(visit, room)}
        problem={isOver ? visit.keeping?.problem : undefined}
      >
        {isPast && !isOver && (
          <Button className="quiet-button" onClick={() => show(undefined)}>
            Back to the game
          </Button>
        )}
        <Remedies visit={visit} room={room} />
        {isFresh && !(room.asks && lastSaid.from === "news") && !visit.cut && (
          <LastSaid line={lastSaid} friendsName={friendsName} />
        )}
      </Status>
      <Moves moves={board.moves} players={players} shown={shown} onShow={show} />
      {sheet !== "chat" && chat}

      {sheet === "menu" && <RoomMenu visit={visit} room={room} onSheet={setSheet} />}
      {sheet === "chat" && (
        <Sheet title="Chat" onClose={close}>
          {chat}
        </Sheet>
      )}
      {sheet === "link" && (
        <Sheet title="Link to this game" onClose={close}>
          <div className="lobby">
            <Invitation
              code={visit.code}
              words="Others can watch by it, and a player can come back."
            />
          </div>
        </Sheet>
      )}
      {sheet === "name" && you && (
        <NamesSheet
          players={players}
          you={you}
          onName={(names) =>
            tell(visit, { do: "sit", text: names[you] }).then(() => rememberName(names[you]))
          }
          onClose={close}
        />
      )}
      {sheet === "resign" && (
        <Confirmation
          title="Resign this game?"
          note={`${friendsName} wins it.`}
          action="Resign"
          run={act({ do: "resign" })}
          onClose={close}
        />
      )}
      {sheet === "leave" && (
        <Confirmation
          title="Leave this game?"
          note={`${friendsName} may then claim it.`}
          action="Leave"
          run={() => leave(visit)}
          onClose={close}
        />
      )}
    </BoardScreen>
  );
}
