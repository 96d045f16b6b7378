// What a game's panel says: whose turn it is, any help, and at the end the result.

import { type ReactNode, useEffect, useRef } from "react";
import type { Card, Side, Step } from "../api/shapes";
import { throwConfetti, timeToFall } from "../board/motion";
import { DiscFace } from "../board/picture";
import { addressOf, go } from "../routing";
import { playSound } from "../sound";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { endingInWords, otherSide, resultInWords, sideAgainstComputer } from "../words";

interface Props {
  card: Card;
  you?: Side;
  /** The headline while the game goes on, or in place of the result. */
  headline?: string;
  /** An earlier position is on the board. */
  isPast?: boolean;
  /** A hint or a warning. */
  step?: Step;
  /** More words, after those of the ending. */
  note?: string;
  problem?: string;
  children?: ReactNode;
}

export function Status({ card, headline, isPast, step, note, problem, children, ...props }: Props) {
  const you = props.you ?? sideAgainstComputer(card.players);
  const isOver = card.ending !== "unfinished";
  const element = useRef<HTMLDivElement>(null);
  const wasOver = useRef(isOver);
  const isCheered = card.winner !== null && card.winner === (you ?? card.winner);
  useEffect(() => {
    if (isOver && !wasOver.current) {
      const landing = timeToFall(card.board.rows) + 150;
      // The board takes no more discs, so the keyboard goes on from the result.
      if (document.activeElement?.matches(".stage :focus-visible")) element.current?.focus();
      playSound(isCheered ? "win" : "end", landing);
      if (isCheered) throwConfetti(document.querySelector(".stage .table"), landing);
    }
    wasOver.current = isOver;
  }, [isOver, isCheered, card.board.rows]);
  const side = isOver ? card.winner : !isPast && card.board.turn;
  const colour = side && card.players[side].colour;
  const words = [endingInWords(card, props.you), note].filter(Boolean).join(" ");
  const help = step ? `help ${step.tone}` : "";
  return (
    <div
      className={`status ${isOver ? "result" : help} ${isCheered || !isOver ? colour || "" : ""}`}
    >
      <div role="status" ref={element} tabIndex={step || words || problem ? 0 : undefined}>
        <h2>
          {isCheered && (
            <span className="trophy">
              <Icon name="trophy" />
            </span>
          )}
          {!isCheered && colour && <DiscFace colour={colour} />}
          <span>{headline ?? resultInWords(card, you)}</span>
        </h2>
        {step && (
          <b className="about">{step.heading || (step.tone === "wrong" ? "Careful" : "Hint")}</b>
        )}
        {step && <p>{step.text}</p>}
        {words && <p>{words}</p>}
        {problem && <p className="problem">{problem}</p>}
      </div>
      {children}
    </div>
  );
}

interface ResultProps {
  card: Card;
  you?: Side;
  isWatching?: boolean;
  canReview?: boolean;
  /** Without it, there is no rematch just now. */
  onAgain?(): void;
}

/** What can be done once a game is over. */
export function ResultButtons({
  card,
  onAgain,
  isWatching,
  canReview = true,
  ...props
}: ResultProps) {
  const you = props.you ?? sideAgainstComputer(card.players);
  const hasLost = you !== undefined && card.winner === otherSide(you);
  const again = !isWatching && (
    <Button className={hasLost ? "button" : "button primary"} isOff={!onAgain} onClick={onAgain}>
      Play again
    </Button>
  );
  // The button that is advised is always the one on the right.
  return (
    <div className="buttons">
      {hasLost && again}
      <Button
        className={hasLost ? "button primary" : "button"}
        isOff={!card.board.moves || !canReview}
        onClick={() => go(addressOf("review", card.link, { you: props.you }))}
      >
        {hasLost ? "See why" : "Review"}
      </Button>
      {!hasLost && again}
    </div>
  );
}
