// A game that is being played: by two people here, against the computer, or with a distant friend.

import { useCallback, useEffect, useState } from "react";
import { call, connection, useCall } from "../api/client";
import { refreshOverview } from "../api/overview";
import type { Friend, GameState, Step } from "../api/shapes";
import { boardUpTo } from "../board/geometry";
import { gameAddress, send, startGame, useDropping, useGame } from "../game/current";
import { Chat, keepAsFile, Lobby, leaveFriend } from "../game/friend";
import { act, Confirmation, GameMenu, type GameSheet } from "../game/menu";
import { NamesSheet } from "../game/names";
import { PlayerCards } from "../game/players";
import { Status } from "../game/status";
import { useKeys } from "../keys";
import { addressOf, go, redirect, route } from "../routing";
import { Button, IconButton } from "../ui/controls";
import { BoardScreen, Failure } from "../ui/frames";
import { Moves } from "../ui/moves";
import { ShareSheet } from "../ui/share";
import { Sheet } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { countOf, otherSide, sideAgainstComputer, tallyInWords, turnInWords } from "../words";

/** The hint's three steps, or the threats, for as long as the board stays as it is. */
function useHelp(game: GameState) {
  const [asked, setAsked] = useState<{ version: string; hints: number; threats?: Step }>();
  const { hints = 0, threats = undefined } = asked?.version === game.version ? asked : {};
  const request = { id: game.id, version: game.version };
  const { reply, error } = useCall("hint", hints > 0 ? request : undefined);
  const steps = reply?.version === game.version ? reply.steps : undefined;
  async function showThreats(): Promise<void> {
    await send(game, { kind: "help" });
    const { step } = await call("position", { link: game.link });
    const text =
      step.board.marks.length > 0
        ? "Each star is an empty cell where that colour would make four."
        : "Neither side has three in a line with the fourth cell free.";
    setAsked({ version: game.version, hints: 0, threats: { ...step, heading: "Threats", text } });
  }
  return {
    step: threats ?? steps?.[hints - 1],
    error,
    isAwaited: hints > 0 && !steps && !error,
    label: ["Hint", "Which column?", "Why?", "Hide hint"][hints],
    askForHint: () => setAsked({ version: game.version, hints: (hints + 1) % 4 }),
    showThreats: () => showThreats().catch(showRefusal),
  };
}

function headlineOf(game: GameState, friendsName: string): string | undefined {
  const { friend } = game;
  if (friend?.asks)
    return `${friendsName} asks to ${friend.asks === "undo" ? "take back a move" : "play again"}`;
  if (game.ending !== "unfinished") return undefined;
  if (friend && friend.presence !== "here") return `${friendsName} is not connected`;
  return game.isComputersTurn ? "The computer is thinking…" : turnInWords(game, friend?.you);
}

function noteOf(game: GameState): string {
  const lastLine = game.friend?.chat.at(-1);
  if (game.ending === "unfinished") return game.friend?.failure ?? "";
  const saved = game.isSaved && connection.kind !== "guest" ? "The game is saved." : "";
  return [
    tallyInWords(game, game.friend?.you),
    saved,
    game.levelChange,
    lastLine?.from === "news" && !game.friend?.asks && lastLine.text,
  ]
    .filter(Boolean)
    .join(" ");
}

function Result({ game }: { game: GameState }) {
  const you = game.friend?.you ?? sideAgainstComputer(game.players);
  const hasLost = you !== undefined && game.winner === otherSide(you);
  const review = () => go(addressOf("review", game.link, { you: game.friend?.you }));
  const again = (
    <Button
      className={hasLost ? "button" : "button primary"}
      isOff={!game.allows.includes("rematch")}
      onClick={() => act(game, "rematch")}
    >
      Play again
    </Button>
  );
  // The button that is advised is always the one on the right.
  return (
    <div className="buttons">
      {hasLost && again}
      <Button
        className={hasLost ? "button primary" : "button"}
        isOff={!game.board.moves}
        onClick={review}
      >
        {hasLost ? "See why" : "Review"}
      </Button>
      {!hasLost && again}
    </div>
  );
}

/** What a friend's game waits for this player to decide, if anything. */
function decisionIn(game: GameState, friend?: Friend) {
  if (friend?.asks) {
    return (
      <div className="buttons">
        <Button onClick={() => act(game, "no")}>No</Button>
        <Button className="button primary" onClick={() => act(game, "yes")}>
          Yes
        </Button>
      </div>
    );
  }
  return undefined;
}

function Playing({ game }: { game: GameState }) {
  const { friend, players, board } = game;
  const [sheet, setSheet] = useState<GameSheet>();
  const [past, setPast] = useState<{ count: number }>();
  const { board: ahead, drop } = useDropping(game);
  const help = useHelp(game);
  // biome-ignore lint/correctness/useExhaustiveDependencies: A move brings the present board back.
  useEffect(() => setPast(undefined), [game.version]);
  const lookAt = useCallback((count: number) => setPast({ count }), []);

  const isOver = game.ending !== "unfinished";
  const shown = Math.min(past?.count ?? board.discs.length, board.discs.length);
  const isPast = shown < board.discs.length;
  const step = isPast || ahead ? undefined : (help.step ?? game.remark);
  const canUndo = game.allows.includes("undo");
  const canHint = game.allows.includes("hint") && !isPast && !help.isAwaited;
  const friendsName = friend?.you ? players[otherSide(friend.you)].name : "";
  const lastSaid = friend?.chat.at(-1);
  const close = () => setSheet(undefined);
  useKeys({ u: canUndo && (() => act(game, "undo")), h: canHint && help.askForHint });

  const number = game.tally
    ? game.tally.first + game.tally.second + game.tally.ties + (isOver ? 0 : 1)
    : 0;
  const claimedFile = friend?.claimedFile;
  return (
    <BoardScreen
      title={number ? `Game ${number}` : "Saved game"}
      className={isOver ? "game over" : "game"}
      parent={connection.kind === "guest" ? null : ""}
      taps={game.isForAChild ? "slow" : "once"}
      tools={
        <>
          {game.tally?.ties ? (
            <span className="tag">{countOf(game.tally.ties, "draw")}</span>
          ) : null}
          {isOver && friend && (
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
          card={game}
          tally={game.tally}
          you={friend?.you}
          friendsNote={friend && (friend.presence === "here" ? "Connected" : "Away")}
          onName={game.allows.includes("rename") ? () => setSheet("names") : undefined}
        />
      }
      board={{
        board: isPast ? boardUpTo(board, shown) : (ahead ?? step?.board ?? board),
        players,
        dropsAtOnce: !ahead && !game.warns,
        onColumn: game.allows.includes("drop") && !isPast ? drop : undefined,
        suggested:
          step?.tone === "plain" && step.board.marks.length === 0 ? step.column : undefined,
      }}
      actions={
        decisionIn(game, friend) ??
        (isOver ? (
          <Result game={game} />
        ) : (
          <div className="toolbar">
            <Button className="tool" icon="undo" isOff={!canUndo} onClick={() => act(game, "undo")}>
              Undo
            </Button>
            {friend ? (
              <Button className="tool chat-button" icon="chat" onClick={() => setSheet("chat")}>
                Chat
              </Button>
            ) : (
              <Button className="tool" icon="hint" isOff={!canHint} onClick={help.askForHint}>
                {help.label}
              </Button>
            )}
            <Button className="tool" icon="more" onClick={() => setSheet("menu")}>
              More
            </Button>
          </div>
        ))
      }
    >
      <Status
        card={game}
        you={friend?.you}
        headline={
          isPast && !isOver
            ? `Move ${shown} of ${board.discs.length}`
            : headlineOf(game, friendsName)
        }
        isPast={isPast}
        step={step}
        note={help.isAwaited ? "Looking for a hint…" : noteOf(game)}
        problem={game.problem ?? help.error}
      >
        {isPast && !isOver && (
          <Button className="quiet-button" onClick={() => setPast(undefined)}>
            Back to the game
          </Button>
        )}
        {isOver && !game.isSaved && (
          <Button className="quiet-button" onClick={() => act(game, "save")}>
            Save this game
          </Button>
        )}
        {game.allows.includes("claim") && (
          <Button
            className="quiet-button claim"
            onClick={() =>
              claimedFile && friend.presence === "gone"
                ? keepAsFile(claimedFile)
                : act(game, "claim")
            }
          >
            {claimedFile ? "Claim the game, and keep it" : "Claim the game"}
          </Button>
        )}
        {game.file && (
          <Button className="quiet-button" onClick={() => keepAsFile(game.file ?? "")}>
            Download it as a file
          </Button>
        )}
        {lastSaid && !isOver && !friend?.asks && friend?.presence === "here" && (
          <p className={`last-said ${lastSaid.from}`}>
            {lastSaid.from !== "news" && (
              <b>
                <bdi>{lastSaid.from === "own" ? "You" : friendsName}</bdi>:{" "}
              </b>
            )}
            <bdi>{lastSaid.text}</bdi>
          </p>
        )}
      </Status>
      <Moves moves={board.moves} players={players} shown={shown} onShow={lookAt} />
      {friend && sheet !== "chat" && <Chat game={game} friend={friend} name={friendsName} />}

      {sheet === "menu" && <GameMenu game={game} onSheet={setSheet} onThreats={help.showThreats} />}
      {sheet === "share" && <ShareSheet card={game} onClose={close} />}
      {sheet === "names" && (
        <NamesSheet
          players={players}
          onName={(names) => send(game, { kind: "rename", names })}
          onClose={close}
        />
      )}
      {sheet === "chat" && friend && (
        <Sheet title="Chat" onClose={close}>
          <Chat game={game} friend={friend} name={friendsName} />
        </Sheet>
      )}
      {sheet === "resign" && (
        <Confirmation
          title="Resign this game?"
          note={`${friendsName} wins it.`}
          action="Resign"
          run={() => act(game, "resign")}
          onClose={close}
        />
      )}
      {sheet === "leave" && (
        <Confirmation
          title="Leave this game?"
          note={
            isOver
              ? "Keep your games as a file first, if you want them."
              : `${friendsName} may then claim it.`
          }
          action="Leave"
          run={leaveFriend}
          onClose={close}
        />
      )}
    </BoardScreen>
  );
}

export function GameScreen({ id }: { id: string }) {
  const { game, refusal, retry } = useGame(id, connection.kind === "guest");
  if (refusal) {
    const toGames = { label: "See your games", run: () => redirect("games") };
    return (
      <Failure
        title="That game can't be opened"
        reason={refusal.message}
        way={refusal.isMissing ? toGames : { label: "Try again", run: retry }}
      />
    );
  }
  if (!game)
    return <BoardScreen title="Game" className="game" above={<div className="players" />} />;
  return game.friend && !game.friend.you ? <Lobby friend={game.friend} /> : <Playing game={game} />;
}

/** The address "play" leads to the game in progress, or else to a new one for two. */
export function StraightToABoard() {
  const [reason, setReason] = useState("");
  useEffect(() => {
    const { visit } = route.value;
    refreshOverview()
      .then(({ unfinished }) => {
        if (route.value.visit !== visit) return;
        return unfinished
          ? redirect(gameAddress(unfinished.id))
          : startGame({ against: "person" }, redirect);
      })
      .catch((error: Error) => setReason(error.message));
  }, []);
  return reason ? <Failure title="No game could be started" reason={reason} /> : null;
}
