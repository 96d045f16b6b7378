// What a game's panel says: whose turn it is, any help, and at the end the result.

import { type ReactNode, useEffect, useRef } from "react";
import type { Card, Side, Step } from "../api/shapes";
import { throwConfetti, timeToFall } from "../board/motion";
import { playSound } from "../sound";
import { endingInWords, resultInWords, sideAgainstComputer } from "../words";

interface Props {
  card: Card;
  you?: Side;
  /** The headline while the game goes on, or in place of the result. */
  headline?: string;
  /** A hint or a warning. */
  step?: Step;
  /** More words, after those of the ending. */
  note?: string;
  problem?: string;
  children?: ReactNode;
}

export function Status({ card, headline, step, note, problem, children, ...props }: Props) {
  const you = props.you ?? sideAgainstComputer(card.players);
  const isOver = card.ending !== "unfinished";
  const wasOver = useRef(isOver);
  const isCheered = card.winner !== null && card.winner === (you ?? card.winner);
  useEffect(() => {
    if (isOver && !wasOver.current) {
      const landing = timeToFall(card.board.rows) + 150;
      playSound(isCheered ? "win" : "end", landing);
      if (isCheered) throwConfetti(document.querySelector(".stage .table"), landing);
    }
    wasOver.current = isOver;
  }, [isOver, isCheered, card.board.rows]);
  const words = [endingInWords(card), note].filter(Boolean).join(" ");
  const help = step ? `help ${step.tone}` : "";
  return (
    <div className={`status ${isOver ? "result" : help}`}>
      <div role="status" tabIndex={step || isOver ? 0 : undefined}>
        <h2>{headline ?? resultInWords(card, you)}</h2>
        {step && <p>{step.text}</p>}
        {words && <p>{words}</p>}
        {problem && <p className="problem">{problem}</p>}
      </div>
      {children}
    </div>
  );
}
