// The game that is open in this tab, in the state that the program last reported.

import { useEffect, useRef, useState } from "react";
import type { Calls, Command } from "../api/calls";
import { call, Refusal, useTabReturns } from "../api/client";
import type { GameState, OpenCard } from "../api/shapes";
import { withDisc } from "../board/geometry";
import { isMotionOff } from "../board/motion";
import { pause } from "../program/http";
import { go, redirect, route, updateRoute } from "../routing";
import { Store, useStore } from "../store";
import { showRefusal } from "../ui/toast";

const currentGame = new Store<GameState | undefined>(undefined);
/** The least time before the computer's move is shown, so that the player's disc lands first. */
const computerDelayMilliseconds = 550;
/** A tap is queued while the previous move is unanswered, and discarded if it waits this long. */
const maxQueuedTapMilliseconds = 700;

function gameAddress(id: string): string {
  return `game=${encodeURIComponent(id)}`;
}

export function addressOfOpen({ id, code }: OpenCard): string {
  return code ?? gameAddress(id);
}

function showGame(game: GameState, open = go): void {
  currentGame.set(game);
  open(gameAddress(game.id));
}

let starting: Promise<void> | undefined;

/** Starts a game and opens it, unless a game is already being started. Rejects with a Refusal. */
export function startGame(request: Calls["start"][0], open = go): Promise<void> {
  starting ??= call("start", request)
    .then((game) => showGame(game, open))
    .finally(() => {
      starting = undefined;
    });
  return starting;
}

/** Loads the game, keeps it up to date, and asks the program for the computer's moves. */
export function useGame(id: string) {
  const known = useStore(currentGame);
  const game = known?.id === id ? known : undefined;
  const [refusal, setRefusal] = useState<Refusal>();
  const [tries, setTries] = useState(0);
  const tabReturns = useTabReturns();
  const handleError = (error: unknown) =>
    error instanceof Refusal ? setRefusal(error) : showRefusal(error);

  // biome-ignore lint/correctness/useExhaustiveDependencies: A return to the tab or a retry must reload the game.
  useEffect(() => {
    const controller = new AbortController();
    const before = currentGame.value;
    setRefusal(undefined);
    call("game", { id }, controller.signal).then((reply) => {
      // If a command's reply arrived in the meantime, it is newer than this reply, so it is kept.
      const isSame = before?.id === id && before.version === reply.version;
      if (currentGame.value !== before) return;
      currentGame.set(isSame ? { ...reply, levelChange: before.levelChange } : reply);
      if (reply.id !== id) updateRoute({ address: gameAddress(reply.id) });
    }, handleError);
    return () => controller.abort();
  }, [id, tabReturns, tries]);

  const versionToAnswer = game?.isComputersTurn ? game.version : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: The computer must move once for each version in which it is to move.
  useEffect(() => {
    if (versionToAnswer === undefined) return;
    const controller = new AbortController();
    const landed = pause(isMotionOff() ? 200 : computerDelayMilliseconds);
    call("think", { id }, controller.signal).then(async (reply) => {
      await landed;
      if (!controller.signal.aborted) currentGame.set(reply);
    }, handleError);
    return () => controller.abort();
  }, [id, versionToAnswer, tries]);

  return { game, refusal, retry: () => setTries(tries + 1) };
}

/** Sends a command for the version of the game that is shown. Rejects with a Refusal. */
export async function send(game: GameState, command: Command): Promise<GameState> {
  const { screenId } = route.value;
  const reply = await call("command", { id: game.id, version: game.version, ...command });
  if (reply.id === game.id && currentGame.value?.id === game.id) currentGame.set(reply);
  else if (route.value.screenId === screenId) showGame(reply, redirect);
  return reply;
}

/**
 * Plays the user's moves. A disc is shown before the program has answered, and is removed again if
 * the program refuses the move.
 */
export function useDropping(game: GameState) {
  const [dropped, setDropped] = useState<{ version: string; column: number }>();
  const queuedTap = useRef<{ column: number; time: number }>();
  const isUnanswered = dropped?.version === game.version;

  async function dropIn(seen: GameState, column: number): Promise<void> {
    const insists = seen.remark?.column === column;
    setDropped({ version: seen.version, column });
    try {
      const reply = await send(seen, { kind: "drop", column, insists });
      setDropped(undefined);
      const next = queuedTap.current;
      queuedTap.current = undefined;
      const isAsSeen =
        reply.board.moves === seen.board.moves + column && reply.allows.includes("drop");
      if (next && isAsSeen && performance.now() - next.time < maxQueuedTapMilliseconds) {
        await dropIn(reply, next.column);
      }
    } catch (error) {
      setDropped(undefined);
      queuedTap.current = undefined;
      showRefusal(error);
    }
  }

  useEffect(() => {
    if (game.remark || !isUnanswered) setDropped(undefined);
  }, [game.remark, isUnanswered]);

  return {
    // With warnings on, the program may hold the move back, so the disc waits for the answer.
    board: isUnanswered && !game.warns ? withDisc(game.board, dropped.column) : undefined,
    drop(column: number): void {
      if (isUnanswered) queuedTap.current = { column, time: performance.now() };
      else dropIn(game, column);
    },
  };
}
