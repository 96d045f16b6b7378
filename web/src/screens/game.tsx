// The screen of a local game, between two people at this device or against the computer.

import { useEffect, useState } from "react";
import { call, useCall } from "../api/client";
import { refreshOverview } from "../api/overview";
import type { GameState, Step } from "../api/shapes";
import { boardUpTo } from "../board/geometry";
import { addressOfOpen, send, startGame, useDropping, useGame } from "../game/current";
import { GameMenu, type GameSheet, sendOrShowRefusal } from "../game/menu";
import { NamesSheet } from "../game/names";
import { PlayerCards } from "../game/players";
import { ResultButtons, Status } from "../game/status";
import { useKeys } from "../keys";
import { redirect, route } from "../routing";
import { downloadGamesFile } from "../sharing";
import { Button, IconButton } from "../ui/controls";
import { BoardScreen, Failure } from "../ui/layouts";
import { Moves, useShownMoves } from "../ui/moves";
import { ShareSheet } from "../ui/share";
import { showRefusal } from "../ui/toast";
import { countOf, tallyInWords, turnInWords } from "../words";

/** Provides the hint's three steps, or the threats. Either is shown until the board changes. */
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
        ? "Each ring with a 4 is an empty cell where that colour would make four."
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

function headlineOf(game: GameState): string | undefined {
  if (game.ending !== "unfinished") return undefined;
  return game.isComputersTurn ? "The computer is thinking…" : turnInWords(game);
}

function noteOf(game: GameState): string {
  if (game.ending === "unfinished") return "";
  return [tallyInWords(game), game.isSaved && "The game is saved.", game.levelChange]
    .filter(Boolean)
    .join(" ");
}

function Playing({ game }: { game: GameState }) {
  const { players, board } = game;
  const [sheet, setSheet] = useState<GameSheet>();
  const { shown, isPast, show } = useShownMoves(board, game.version);
  const { board: optimisticBoard, drop } = useDropping(game);
  const help = useHelp(game);

  const isOver = game.ending !== "unfinished";
  const step = isPast || optimisticBoard ? undefined : (help.step ?? game.remark);
  const canUndo = game.allows.includes("undo");
  const canHint = game.allows.includes("hint") && !isPast && !help.isAwaited;
  const close = () => setSheet(undefined);
  useKeys({ u: canUndo && (() => sendOrShowRefusal(game, "undo")), h: canHint && help.askForHint });

  const number = game.tally
    ? game.tally.first + game.tally.second + game.tally.ties + (isOver ? 0 : 1)
    : 0;
  return (
    <BoardScreen
      title={number ? `Game ${number}` : "Saved game"}
      className={isOver ? "game over" : "game"}
      taps={game.isForAChild ? "slow" : "once"}
      tools={
        <>
          {game.tally?.ties ? (
            <span className="tag">{countOf(game.tally.ties, "draw")}</span>
          ) : null}
          {isOver && <IconButton icon="more" label="More" onClick={() => setSheet("menu")} />}
        </>
      }
      above={
        <PlayerCards
          card={game}
          tally={game.tally}
          onName={game.allows.includes("rename") ? () => setSheet("names") : undefined}
        />
      }
      board={{
        board: isPast ? boardUpTo(board, shown) : (optimisticBoard ?? step?.board ?? board),
        players,
        dropsAtOnce: !optimisticBoard && !game.warns,
        onColumn: game.allows.includes("drop") && !isPast ? drop : undefined,
        suggested:
          step?.tone === "plain" && step.board.marks.length === 0 ? step.column : undefined,
      }}
      actions={
        isOver ? (
          <ResultButtons
            card={game}
            onAgain={
              game.allows.includes("rematch") ? () => sendOrShowRefusal(game, "rematch") : undefined
            }
          />
        ) : (
          <div className="toolbar">
            <Button
              className="tool"
              icon="undo"
              isDisabled={!canUndo}
              onClick={() => sendOrShowRefusal(game, "undo")}
            >
              Undo
            </Button>
            <Button className="tool" icon="hint" isDisabled={!canHint} onClick={help.askForHint}>
              {help.label}
            </Button>
            <Button className="tool" icon="more" onClick={() => setSheet("menu")}>
              More
            </Button>
          </div>
        )
      }
    >
      <Status
        card={game}
        headline={isPast && !isOver ? `Move ${shown} of ${board.discs.length}` : headlineOf(game)}
        isPast={isPast}
        step={step}
        note={help.isAwaited ? "Looking for a hint…" : noteOf(game)}
        problem={game.problem ?? help.error}
      >
        {isPast && !isOver && (
          <Button className="quiet-button" onClick={() => show(undefined)}>
            Back to the game
          </Button>
        )}
        {isOver && !game.isSaved && (
          <Button className="quiet-button" onClick={() => sendOrShowRefusal(game, "save")}>
            Save this game
          </Button>
        )}
        {game.file && (
          <Button className="quiet-button" onClick={() => downloadGamesFile(game.file ?? "")}>
            Download it as a file
          </Button>
        )}
      </Status>
      <Moves moves={board.moves} players={players} shown={shown} onShow={show} />

      {sheet === "menu" && <GameMenu game={game} onSheet={setSheet} onThreats={help.showThreats} />}
      {sheet === "share" && <ShareSheet card={game} onClose={close} />}
      {sheet === "names" && (
        <NamesSheet
          players={players}
          onName={(names) => send(game, { kind: "rename", names })}
          onClose={close}
        />
      )}
    </BoardScreen>
  );
}

export function GameScreen({ id }: { id: string }) {
  const { game, refusal, retry } = useGame(id);
  if (refusal) {
    const toGames = { label: "See your games", run: () => redirect("games") };
    return (
      <Failure
        title="That game can't be opened"
        reason={refusal.message}
        action={refusal.isMissing ? toGames : { label: "Try again", run: retry }}
      />
    );
  }
  if (!game)
    return <BoardScreen title="Game" className="game" above={<div className="players" />} />;
  return <Playing game={game} />;
}

/** Handles the address "play": it opens the game in progress, or else a new game for two people. */
export function PlayRedirect() {
  const [reason, setReason] = useState("");
  useEffect(() => {
    const { screenId } = route.value;
    refreshOverview()
      .then(({ unfinished }) => {
        if (route.value.screenId !== screenId) return;
        return unfinished
          ? redirect(addressOfOpen(unfinished))
          : startGame({ against: "person" }, redirect);
      })
      .catch((error: Error) => setReason(error.message));
  }, []);
  return reason ? <Failure title="No game could be started" reason={reason} /> : null;
}
