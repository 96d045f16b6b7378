// Which of a board's discs fall, and when.

import { useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { Cell, Side } from "../api/shapes";
import { playSound } from "../sound";
import { fall, isStill, timeToFall } from "./motion";

export interface Piece {
  side: Side;
  cell: Cell;
  /** Set for a disc to come. */
  number?: number;
  /** It is unseen, and lies where a tap would drop a disc. */
  isSpare?: boolean;
}

/** More new discs than this are a change of board, and just appear. */
const mostThatFall = 5;

export function keyOf({ side, cell }: Piece): string {
  return `${side} ${cell}`;
}

/** `element` goes on what holds the pieces' discs, in their order, and the marks. */
export function useFalling(pieces: Piece[], rows: number, onColumn?: (column: number) => void) {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef<Set<string>>();
  const latest = useRef(onColumn);
  latest.current = onColumn;
  /** A column whose spare disc is falling, and of which `onColumn` is still to hear. */
  const untold = useRef<number>();

  /** Returns the milliseconds until the last of them has landed. */
  function setFalling(fresh: Piece[]): number {
    const discs = element.current?.querySelectorAll(".disc");
    let delay = 0;
    for (const piece of fresh) {
      const disc = discs?.[pieces.indexOf(piece)];
      const cells = rows - piece.cell[1] + 1.2;
      if (disc) fall(disc, cells, delay);
      delay += timeToFall(cells);
      if (!piece.number) playSound("drop", delay);
    }
    return delay;
  }

  function hideMarksFor(delay: number): void {
    const hidden = [{ opacity: 0 }, { opacity: 0, offset: delay / (delay + 200) }, { opacity: 1 }];
    if (delay > 0) element.current?.querySelector(".marks")?.animate(hidden, delay + 200);
  }

  useLayoutEffect(() => {
    const before = shown.current;
    const seen = pieces.filter(({ isSpare }) => !isSpare);
    shown.current = new Set(seen.map(keyOf));
    const fresh = before ? seen.filter((piece) => !before.has(keyOf(piece))) : [];
    if (fresh.length <= mostThatFall) hideMarksFor(setFalling(fresh));
  });

  /**
   * A spare disc starts to fall before anything else is done, which on a slow phone takes longer
   * than a frame. It becomes the real one when the board with that move is drawn.
   */
  function tap(column: number): void {
    const spare = pieces.find(({ isSpare, cell }) => isSpare && cell[0] === column);
    if (!spare || isStill() || untold.current) {
      flushSync(tell);
      latest.current?.(column);
      return;
    }
    const delay = setFalling([spare]);
    untold.current = column;
    requestAnimationFrame(() =>
      setTimeout(() => {
        shown.current?.add(keyOf(spare));
        hideMarksFor(delay);
        flushSync(tell);
      }),
    );
  }

  function tell(): void {
    const column = untold.current;
    untold.current = undefined;
    if (column) latest.current?.(column);
  }

  return { element, tap };
}
