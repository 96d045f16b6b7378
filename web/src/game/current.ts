// The game that this tab has open, as the program last told it.

import { useEffect, useRef, useState } from "react";
import type { Calls, Command } from "../api/calls";
import { call, Refusal, useReturns } from "../api/client";
import type { GameState, OpenCard } from "../api/shapes";
import { withDisc } from "../board/geometry";
import { isStill } from "../board/motion";
import { pause } from "../program/http";
import { go, redirect, route, stay } from "../routing";
import { Store, useStore } from "../store";
import { showRefusal } from "../ui/toast";

const currentGame = new Store<GameState | undefined>(undefined);
/** The computer's disc waits for the one before it to land. */
const pauseBeforeAnswer = 550;
/** A tap that has waited this long for the move before it is not played. */
const longestWaitOfTap = 700;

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

/** Starts a game and opens it, unless one is being started. It throws the program's Refusal. */
export function startGame(request: Calls["start"][0], open = go): Promise<void> {
  starting ??= call("start", request)
    .then((game) => showGame(game, open))
    .finally(() => {
      starting = undefined;
    });
  return starting;
}

/** Keeps the game with that id up to date, and has the computer move. */
export function useGame(id: string) {
  const known = useStore(currentGame);
  const game = known?.id === id ? known : undefined;
  const [refusal, setRefusal] = useState<Refusal>();
  const [tries, setTries] = useState(0);
  const returns = useReturns();
  const refuse = (error: unknown) =>
    error instanceof Refusal ? setRefusal(error) : showRefusal(error);

  // biome-ignore lint/correctness/useExhaustiveDependencies: A return or a try is a reason to ask again.
  useEffect(() => {
    const wanted = new AbortController();
    const before = currentGame.value;
    setRefusal(undefined);
    call("game", { id }, wanted.signal).then((reply) => {
      // A reply to a command that came meanwhile is the newer one, and has more to say.
      const isSame = before?.id === id && before.version === reply.version;
      if (currentGame.value !== before) return;
      currentGame.set(isSame ? { ...reply, levelChange: before.levelChange } : reply);
      if (reply.id !== id) stay({ address: gameAddress(reply.id) });
    }, refuse);
    return () => wanted.abort();
  }, [id, returns, tries]);

  const thinksAbout = game?.isComputersTurn ? game.version : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: Each such version needs one move.
  useEffect(() => {
    if (thinksAbout === undefined) return;
    const wanted = new AbortController();
    const landed = pause(isStill() ? 200 : pauseBeforeAnswer);
    call("think", { id }, wanted.signal).then(async (reply) => {
      await landed;
      if (!wanted.signal.aborted) currentGame.set(reply);
    }, refuse);
    return () => wanted.abort();
  }, [id, thinksAbout, tries]);

  return { game, refusal, retry: () => setTries(tries + 1) };
}

/** Sends a command about the board that is shown. It throws the program's Refusal. */
export async function send(game: GameState, command: Command): Promise<GameState> {
  const { visit } = route.value;
  const reply = await call("command", { id: game.id, version: game.version, ...command });
  if (reply.id === game.id && currentGame.value?.id === game.id) currentGame.set(reply);
  else if (route.value.visit === visit) showGame(reply, redirect);
  return reply;
}

/** A disc falls at once, before the program has answered. It goes again if the move is refused. */
export function useDropping(game: GameState) {
  const [dropped, setDropped] = useState<{ version: string; column: number }>();
  const waiting = useRef<{ column: number; time: number }>();
  const isUnanswered = dropped?.version === game.version;

  async function dropIn(seen: GameState, column: number): Promise<void> {
    const insists = seen.remark?.column === column;
    setDropped({ version: seen.version, column });
    try {
      const reply = await send(seen, { kind: "drop", column, insists });
      setDropped(undefined);
      const next = waiting.current;
      waiting.current = undefined;
      const isAsSeen =
        reply.board.moves === seen.board.moves + column && reply.allows.includes("drop");
      if (next && isAsSeen && performance.now() - next.time < longestWaitOfTap) {
        await dropIn(reply, next.column);
      }
    } catch (error) {
      setDropped(undefined);
      waiting.current = undefined;
      showRefusal(error);
    }
  }

  useEffect(() => {
    if (game.remark || !isUnanswered) setDropped(undefined);
  }, [game.remark, isUnanswered]);

  return {
    // With warnings on, the move may not be played, so its disc waits for the answer.
    board: isUnanswered && !game.warns ? withDisc(game.board, dropped.column) : undefined,
    drop(column: number): void {
      if (isUnanswered) waiting.current = { column, time: performance.now() };
      else dropIn(game, column);
    },
  };
}
