// The review screen. It tells a short story about one move, and can switch to the whole game.

import { useState } from "react";
import { connection, useCall } from "../api/client";
import { useOverview } from "../api/overview";
import type { Link, Review, Step } from "../api/shapes";
import { startGame } from "../game/current";
import { addressOf, go, goBack, updateRoute, useRoute } from "../routing";
import { addressOfSeries } from "../series";
import { playSound } from "../sound";
import { Button } from "../ui/controls";
import { BoardScreen, Failure, StepCard } from "../ui/layouts";
import { Outline } from "../ui/outline";
import { Stepper } from "../ui/stepper";
import { showRefusal } from "../ui/toast";
import { gameTitle, otherSide, sideAgainstComputer } from "../words";
import { gamesAddress, WholeGame } from "./whole_game";

interface StoryProps {
  review: Review;
  link: Link;
  number: number;
}

function Story({ review, link, number }: StoryProps) {
  const { story, players, learner } = review;
  const [answered, setAnswered] = useState<{ number: number; step: Step }>();
  const step = story[number] as Step;
  const answer = answered?.number === number ? answered.step : undefined;
  const isAsking = step.answers !== undefined && answer?.tone !== "right";
  const hasWrongAnswer = isAsking && answer !== undefined;
  const isLast = number === story.length - 1;
  function show(next: number): void {
    setAnswered(undefined);
    updateRoute({ address: addressOf("review", link, { step: next > 0 ? next + 1 : undefined }) });
  }
  function tryColumn(column: number): void {
    const reply = step.answers?.[column - 1];
    if (!reply) return;
    playSound(reply.tone === "right" ? "right" : "wrong", 300);
    // A response that has a `column` is shown in place of the story's next step.
    if (reply.column) show(number + 1);
    setAnswered({ number: reply.column ? number + 1 : number, step: reply });
  }
  const you = players[learner];
  const computer = sideAgainstComputer(players) && players[otherSide(learner)];
  const playAgain = () =>
    startGame({ against: "computer", size: link.size ?? "7x6" }).catch(showRefusal);
  const canSwitchPlayer = !computer && review.facts.moves.length > 0 && connection.kind !== "guest";
  const lesson = useOverview().lessons.find(({ name }) => name === review.lesson);
  const shown = answer ?? step;
  return (
    <BoardScreen
      title="Review"
      parent={gamesAddress()}
      progress={(number + 1) / story.length}
      tools={
        <Button
          className="quiet-button"
          onClick={() =>
            updateRoute({ address: addressOf("review", link, { move: review.board.discs.length }) })
          }
        >
          Whole game
        </Button>
      }
      board={{
        board: { ...shown.board, landings: step.board.landings, turn: step.board.turn },
        players,
        showsRowNumbers: true,
        onColumn: isAsking ? tryColumn : undefined,
      }}
      actions={
        <Stepper
          onBack={number > 0 && (() => show(number - 1))}
          onNext={!isLast && (() => show(hasWrongAnswer ? number : number + 1))}
          label={hasWrongAnswer ? "Try again" : isAsking ? "Show me" : undefined}
          isPrimary={hasWrongAnswer || !isAsking}
        >
          {isLast && (
            <>
              {lesson && (
                <Button
                  aria-label={`Lesson: ${lesson.title}`}
                  onClick={() => go(addressOfSeries({ kind: "lesson", lesson: lesson.name }))}
                >
                  Lesson
                </Button>
              )}
              {!(computer && lesson) && (
                <Button
                  className={computer ? "button" : "button primary"}
                  onClick={() => goBack(gamesAddress())}
                >
                  Done
                </Button>
              )}
              {computer && (
                <Button className="button primary" onClick={playAgain}>
                  Play again
                </Button>
              )}
            </>
          )}
        </Stepper>
      }
    >
      <StepCard step={shown} you={you.colour}>
        {isAsking && !answer && <small>Tap a column.</small>}
        {number === 0 && canSwitchPlayer && (
          <small>
            This review is for <bdi>{you.name}</bdi>.
            <Button
              className="quiet-button"
              onClick={() =>
                updateRoute({ address: addressOf("review", link, { you: otherSide(learner) }) })
              }
            >
              Switch to <bdi>{players[otherSide(learner)].name}</bdi>
            </Button>
          </small>
        )}
      </StepCard>
      <Outline
        title={gameTitle(review)}
        steps={story.map(({ heading }, index) => ({ label: heading, isDone: index < number }))}
        current={number}
        onShow={show}
      />
    </BoardScreen>
  );
}

export function ReviewScreen() {
  const { subject, fields } = useRoute();
  const { step, move, ...rest } = fields;
  const link = { ...rest, moves: subject };
  const position = useCall("position", { link }).reply;
  const { reply: review, error } = useCall("review", { link });
  if (error) return <Failure title="That game can't be reviewed" reason={error} />;
  if (!review) {
    return (
      <BoardScreen
        title="Review"
        parent={gamesAddress()}
        progress={0}
        board={
          position && { board: position.board, players: position.players, showsRowNumbers: true }
        }
      >
        <StepCard waiting="Looking at every move…" />
      </BoardScreen>
    );
  }
  const within = (value: number, last: number) =>
    Math.min(Math.max(Math.trunc(value) || 0, 0), last);
  if (move !== undefined)
    return (
      <WholeGame
        review={review}
        link={link}
        count={within(Number(move), review.places.length - 1)}
      />
    );
  return (
    <Story review={review} link={link} number={within(Number(step) - 1, review.story.length - 1)} />
  );
}
