// The screen of a game in a room, for one of its two players or for a watcher.

import { useEffect, useState } from "react";
import { connection } from "../api/client";
import type { Side } from "../api/shapes";
import { boardUpTo, withDisc } from "../board/geometry";
import { NamesSheet, rememberName } from "../game/names";
import { PlayerCards } from "../game/players";
import { ResultButtons, Status } from "../game/status";
import { useKeys } from "../keys";
import { redirect } from "../routing";
import { downloadGamesFile } from "../sharing";
import { useStore } from "../store";
import { Button, IconButton } from "../ui/controls";
import { BoardScreen } from "../ui/layouts";
import { Moves, useShownMoves } from "../ui/moves";
import { Sheet } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { countOf, otherSide, sides, tallyInWords, turnInWords } from "../words";
import { questionIn } from "./attention";
import { Chat, LastMessage } from "./chat";
import { copies } from "./copies";
import { claimOffline, leave, mayClaimOffline, sendCommand } from "./following";
import { Invitation } from "./lobby";
import { Confirmation, RoomMenu, type RoomSheet } from "./menu";
import { saveCopy } from "./saving";
import type { Request, Room } from "./shapes";
import type { FollowedRoom } from "./state";

interface Props {
  followed: FollowedRoom;
  room: Room;
}

const presenceInWords = { awaited: "", here: "Connected", away: "Away", left: "Has left" };

/** While the room can't be reached, nobody is shown as connected, because that is not known. */
function presenceOf({ outage }: FollowedRoom, { presence }: Room, side: Side) {
  return outage && presence[side] === "here" ? "away" : presence[side];
}

function headlineOf(followed: FollowedRoom, room: Room): string | undefined {
  const { you, players, isHosted, inviter } = room;
  const question = followed.outage ? undefined : questionIn(room);
  if (question || room.ending !== "unfinished") return question;
  if (followed.outage && (!navigator.onLine || !isHosted || you === inviter))
    return "No connection";
  const friend = you ? otherSide(you) : inviter;
  const presence = you || followed.outage ? presenceOf(followed, room, friend) : "here";
  if (presence === "left") return `${players[friend].name} has left`;
  return presence === "away" && (followed.outage || !room.allows.includes("drop"))
    ? `${players[friend].name} is not connected`
    : turnInWords(room, you);
}

function noteOf(followed: FollowedRoom, room: Room): string {
  const isOver = room.ending !== "unfinished";
  const isSaved =
    followed.saveStatus?.isSaved && followed.saveStatus.name === room.finished.at(-1)?.name;
  const hasHostLeft = room.isHosted && room.presence[room.inviter] === "left";
  return [
    !room.you && "You are watching.",
    isOver && tallyInWords(room, room.you),
    isOver && isSaved && "The game is saved.",
    followed.outage &&
      !isOver &&
      !hasHostLeft &&
      "The game can't be reached. This page keeps trying.",
    followed.refusal?.message,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Shows the user's disc at once, and removes it again if the room refuses the move. */
function useDropping({ followed, room }: Props) {
  const board = `${room.place}:${room.board.moves}`;
  const [dropped, setDropped] = useState<{ board: string; column: number }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: The disc is forgotten when the board changes, because an undo may bring that board back.
  useEffect(() => setDropped(undefined), [board]);
  const column = dropped?.board === board ? dropped.column : undefined;
  function drop(number: number): void {
    setDropped({ board, column: number });
    sendCommand(followed, { do: "move", number }).catch((error) => {
      setDropped(undefined);
      showRefusal(error);
    });
  }
  const canDrop = room.allows.includes("drop") && !column && !followed.outage && !followed.refusal;
  return {
    optimisticBoard: column ? withDisc(room.board, column) : undefined,
    drop: canDrop ? drop : undefined,
  };
}

/** The buttons that deal with an absent player, an empty seat, or a game that is not saved. */
function RecoveryButtons({ followed, room }: Props) {
  const act = (request: Request) => sendCommand(followed, request).catch(showRefusal);
  const copy = room.ending === "unfinished" ? undefined : room.finished.at(-1);
  const isUnsaved = copy && followed.saveStatus?.name === copy.name && !followed.saveStatus.isSaved;
  const emptySeats = sides.filter(
    (side) => !room.you && !followed.outage && room.presence[side] !== "here",
  );
  return (
    <>
      {(mayClaimOffline(followed) || (room.allows.includes("claim") && !followed.outage)) && (
        <Button
          className="quiet-button claim"
          onClick={() =>
            followed.outage ? claimOffline(followed).catch(showRefusal) : act({ do: "claim" })
          }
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
          onClick={() => saveCopy(followed.code, copy, true).catch(() => {})}
        >
          Save this game
        </Button>
      )}
      {isUnsaved && room.you && (connection.kind === "guest" || followed.saveStatus?.problem) && (
        <Button className="quiet-button" onClick={() => downloadGamesFile(copy.file)}>
          Download it as a file
        </Button>
      )}
    </>
  );
}

export function RoomGame({ followed, room }: Props) {
  const { you, players, board, tally } = room;
  const [sheet, setSheet] = useState<RoomSheet>();
  const { shown, isPast, show } = useShownMoves(board, board.moves);
  const { optimisticBoard, drop } = useDropping({ followed, room });

  const act = (request: Request) => () => void sendCommand(followed, request).catch(showRefusal);
  const allows = (what: Room["allows"][number]) => room.allows.includes(what) && !followed.outage;
  const close = () => setSheet(undefined);
  useKeys({ u: allows("undo") && act({ do: "undo" }) });

  const isOver = room.ending !== "unfinished";
  const friendsName = players[otherSide(you ?? "first")].name;
  // Messages about presence are skipped, because the player cards show it. A message from the room
  // is shown only until the board changes.
  const lastMessage = room.chat.filter(({ isAboutPresence }) => !isAboutPresence).at(-1);
  const isFresh = lastMessage && (lastMessage.from !== "news" || lastMessage.at >= room.changed);
  const mayGiveName = you && !players[you].isNamed && room.place === 0 && !isOver;
  const chat = you && (
    <Chat
      lines={room.chat}
      friendsName={friendsName}
      onSay={(text) =>
        sendCommand(followed, { do: "say", text, number: Math.floor(Math.random() * 100) })
      }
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
            isDisabled={!allows("undo")}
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
  // A guest page can get a review only from the room, so during an outage it needs a stored one.
  const copy = useStore(copies).find(({ name }) => name === room.finished.at(-1)?.name);
  const result = (
    <ResultButtons
      card={room}
      you={you}
      isWatching={!you}
      canReview={connection.kind !== "guest" || !followed.outage || Boolean(copy?.review)}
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
            navigator.onLine ? presenceInWords[presenceOf(followed, room, side)] : ""
          }
          onName={mayGiveName ? () => setSheet("name") : undefined}
        />
      }
      board={{
        board: isPast ? boardUpTo(board, shown) : (optimisticBoard ?? board),
        players,
        dropsAtOnce: !optimisticBoard,
        onColumn: isPast ? undefined : drop,
      }}
      actions={room.asks && !followed.outage ? answers : isOver ? result : tools}
    >
      <Status
        card={room}
        you={you}
        headline={
          isPast && !isOver ? `Move ${shown} of ${board.discs.length}` : headlineOf(followed, room)
        }
        isPast={isPast}
        note={noteOf(followed, room)}
        problem={isOver ? followed.saveStatus?.problem : undefined}
      >
        {isPast && !isOver && (
          <Button className="quiet-button" onClick={() => show(undefined)}>
            Back to the game
          </Button>
        )}
        <RecoveryButtons followed={followed} room={room} />
        {isFresh && !(room.asks && lastMessage.from === "news") && !followed.outage && (
          <LastMessage line={lastMessage} friendsName={friendsName} />
        )}
      </Status>
      <Moves moves={board.moves} players={players} shown={shown} onShow={show} />
      {sheet !== "chat" && chat}

      {sheet === "menu" && <RoomMenu followed={followed} room={room} onSheet={setSheet} />}
      {sheet === "chat" && (
        <Sheet title="Chat" onClose={close}>
          {chat}
        </Sheet>
      )}
      {sheet === "link" && (
        <Sheet title="Link to this game" onClose={close}>
          <div className="lobby">
            <Invitation
              code={followed.code}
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
            sendCommand(followed, { do: "sit", text: names[you] }).then(() =>
              rememberName(names[you]),
            )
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
          run={() => leave(followed)}
          onClose={close}
        />
      )}
    </BoardScreen>
  );
}
