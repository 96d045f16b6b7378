// The status panel of a game, which shows whose turn it is, any hint, and finally the result.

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
  /** The headline to show. The default is the result of the game. */
  headline?: string;
  /** True if the board shows an earlier position of the game. */
  isPast?: boolean;
  /** A hint or a warning to show. */
  step?: Step;
  /** Extra text, shown after the sentence on how the game ended. */
  note?: string;
  problem?: string;
  children?: ReactNode;
}

export function Status({ card, headline, isPast, step, note, problem, children, ...props }: Props) {
  const you = props.you ?? sideAgainstComputer(card.players);
  const isOver = card.ending !== "unfinished";
  const element = useRef<HTMLDivElement>(null);
  const wasOver = useRef(isOver);
  const isCelebrated = card.winner !== null && card.winner === (you ?? card.winner);
  useEffect(() => {
    if (isOver && !wasOver.current) {
      const landing = timeToFall(card.board.rows) + 150;
      // The board accepts no more moves, so the keyboard focus moves on to the result.
      if (document.activeElement?.matches(".stage :focus-visible")) element.current?.focus();
      playSound(isCelebrated ? "win" : "end", landing);
      if (isCelebrated) throwConfetti(document.querySelector(".stage .table"), landing);
    }
    wasOver.current = isOver;
  }, [isOver, isCelebrated, card.board.rows]);
  const side = isOver ? card.winner : !isPast && card.board.turn;
  const colour = side && card.players[side].colour;
  const words = [endingInWords(card, props.you), note].filter(Boolean).join(" ");
  const help = step ? `help ${step.tone}` : "";
  return (
    <div
      className={`status ${isOver ? "result" : help} ${isCelebrated || !isOver ? colour || "" : ""}`}
    >
      <div role="status" ref={element} tabIndex={step || words || problem ? 0 : undefined}>
        <h2>
          {isCelebrated && (
            <span className="trophy">
              <Icon name="trophy" />
            </span>
          )}
          {!isCelebrated && colour && <DiscFace colour={colour} />}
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
  /** Starts a rematch. If it is absent, the "Play again" button is disabled. */
  onAgain?(): void;
}

/** The buttons for a rematch and a review, which are shown once a game is over. */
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
    <Button
      className={hasLost ? "button" : "button primary"}
      isDisabled={!onAgain}
      onClick={onAgain}
    >
      Play again
    </Button>
  );
  // The primary button is always on the right. After a loss, that is the review.
  return (
    <div className="buttons">
      {hasLost && again}
      <Button
        className={hasLost ? "button primary" : "button"}
        isDisabled={!card.board.moves || !canReview}
        onClick={() => go(addressOf("review", card.link, { you: props.you }))}
      >
        {hasLost ? "See why" : "Review"}
      </Button>
      {!hasLost && again}
    </div>
  );
}
