// Decides which of a board's discs are animated as falling, and when.

import { useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { Cell, Side } from "../api/shapes";
import { playSound } from "../sound";
import { fall, isMotionOff, timeToFall } from "./motion";

export interface Piece {
  side: Side;
  cell: Cell;
  /** For a future move that a mark shows, its number in the sequence. */
  number?: number;
  /** True for an invisible disc that is rendered in advance, where a tap would drop one. */
  isPreloaded?: boolean;
}

/** If more discs than this are new, the board shows another position, and they appear at once. */
const maxAnimatedDiscs = 5;

export function keyOf({ side, cell }: Piece): string {
  return `${side} ${cell}`;
}

/**
 * Animates the pieces that are new since the last render. Attach the returned `element` ref to the
 * container of the marks and the discs. The discs must be in the same order as `pieces`.
 */
export function useFalling(pieces: Piece[], rows: number, onColumn?: (column: number) => void) {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef<Set<string>>();
  const latestOnColumn = useRef(onColumn);
  latestOnColumn.current = onColumn;
  /** The column of a preloaded disc that is falling, until `onColumn` has been called for it. */
  const pendingColumn = useRef<number>();

  /** Drops the pieces one after another, and returns the milliseconds until the last one lands. */
  function setFalling(newPieces: Piece[]): number {
    const discs = element.current?.querySelectorAll(".disc");
    let delay = 0;
    for (const piece of newPieces) {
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
    const seen = pieces.filter(({ isPreloaded }) => !isPreloaded);
    shown.current = new Set(seen.map(keyOf));
    const newPieces = before ? seen.filter((piece) => !before.has(keyOf(piece))) : [];
    if (newPieces.length <= maxAnimatedDiscs) hideMarksFor(setFalling(newPieces));
  });

  /**
   * Starts the preloaded disc's fall first and calls `onColumn` a frame later, because handling the
   * move takes longer than a frame on a slow phone. The preloaded disc becomes the real one when
   * the board with that move is rendered.
   */
  function tap(column: number): void {
    const preloaded = pieces.find(({ isPreloaded, cell }) => isPreloaded && cell[0] === column);
    if (!preloaded || isMotionOff() || pendingColumn.current) {
      flushSync(reportPendingColumn);
      latestOnColumn.current?.(column);
      return;
    }
    const delay = setFalling([preloaded]);
    pendingColumn.current = column;
    requestAnimationFrame(() =>
      setTimeout(() => {
        shown.current?.add(keyOf(preloaded));
        hideMarksFor(delay);
        flushSync(reportPendingColumn);
      }),
    );
  }

  function reportPendingColumn(): void {
    const column = pendingColumn.current;
    pendingColumn.current = undefined;
    if (column) latestOnColumn.current?.(column);
  }

  return { element, tap };
}
