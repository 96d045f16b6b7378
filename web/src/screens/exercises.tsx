// The screen for a lesson, a workout or a round of puzzles. It shows the exercises one at a time,
// and then a summary.

import { useEffect, useState } from "react";
import { call, useCall } from "../api/client";
import { refreshOverview, useOverview } from "../api/overview";
import type { Attempt, Exercise, Series } from "../api/shapes";
import { withDisc } from "../board/geometry";
import { useKeys } from "../keys";
import { route, updateRoute, useRoute } from "../routing";
import { addressOfSeries, titleOfSeries } from "../series";
import { playSound } from "../sound";
import { Button, Tags } from "../ui/controls";
import { BoardScreen, Failure, StepCard } from "../ui/layouts";
import { Outline } from "../ui/outline";
import { Stepper } from "../ui/stepper";
import { showRefusal } from "../ui/toast";
import { dayInWords, nameIn, otherSide } from "../words";
import { Ending } from "./ending";

const hintRequest = 0;

/** The history keeps this state, so that a reload shows the same puzzles and counts none twice. */
export interface Place {
  day: string;
  exercises: Exercise[];
  /** The index of the exercise that is shown. The index after the last one shows the summary. */
  number: number;
  /**
   * The latest attempt at each exercise that has been tried. `credit` is kept from the try that
   * counted towards the learner's progress.
   */
  attempts: Record<number, Attempt & { tries: number[] }>;
}

function creditInWords({ credit }: Attempt): string[] {
  const { rating, streak = 0, daysUntilDue } = credit ?? {};
  const change = rating && rating.after - rating.before;
  const due =
    ["Learnt for good", "This position comes back tomorrow"][daysUntilDue ?? -1] ??
    `It comes back in ${daysUntilDue} days`;
  return [
    rating
      ? `Rating ${rating.after} (${(change ?? 0) < 0 ? "−" : "+"}${Math.abs(change ?? 0)})`
      : "",
    streak > 0 ? `${streak}-day streak` : "",
    daysUntilDue === undefined ? "" : due,
  ].filter(Boolean);
}

function sourceInWords({ source, start }: Exercise, today: string): string {
  if (!source || !start.board.turn) return "";
  return `Against ${nameIn(source.players, otherSide(start.board.turn))} · ${dayInWords(source.date, today)}`;
}

function kindOf({ isExample, isDrill }: Exercise, { kind }: Series): string {
  if (kind === "lesson") return isExample ? "Example" : "Exercise";
  if (isDrill) return "Your mistake";
  return kind === "opening" ? "Game" : "Puzzle";
}

function Exercises({ series, place }: { series: Series; place: Place }) {
  const overview = useOverview();
  const { exercises, number, day } = place;
  const exercise = exercises[number] as Exercise;
  const attempt = place.attempts[number] ?? { ...exercise.start, tries: [] };
  const isGame = series.kind === "opening" && !exercise.isDrill;
  /** The column of the try that the program has not answered yet. */
  const [sent, setSent] = useState<number>();
  const [isFeedbackHidden, setFeedbackHidden] = useState(false);

  async function attemptWith(column: number): Promise<void> {
    const { screenId } = route.value;
    const tries = [...attempt.tries, column];
    const reply = await call("attempt", { series, day, puzzle: exercise.puzzle, tries });
    if (route.value.screenId !== screenId) return;
    if (reply.step.tone === "wrong" || reply.isSolved)
      playSound(reply.isSolved ? "right" : "wrong", 300);
    // In the opening trainer each move earns its own credit, so the previous credit is dropped.
    const credit = { streak: 0, ...(isGame ? {} : attempt.credit), ...reply.credit };
    const latest = route.value.place as Place;
    updateRoute({
      place: { ...latest, attempts: { ...latest.attempts, [number]: { ...reply, credit, tries } } },
    });
  }
  function tryOnce(column: number): void {
    if (sent !== undefined) return;
    setSent(column);
    attemptWith(column)
      .catch(showRefusal)
      .finally(() => {
        setSent(undefined);
        setFeedbackHidden(false);
      });
  }
  function show(next: number): void {
    const page = series.kind === "lesson" && next > 0 ? `&page=${next + 1}` : "";
    setFeedbackHidden(false);
    updateRoute({ address: addressOfSeries(series) + page, place: { ...place, number: next } });
  }

  const isDone = exercise.isExample || attempt.isSolved;
  const isAtStart = attempt.board.moves === exercise.start.board.moves;
  const questionStep = {
    ...exercise.start.step,
    board: attempt.board,
    ...(isAtStart ? {} : { text: "" }),
  };
  const step = isFeedbackHidden ? questionStep : attempt.step;
  const isWrong = step.tone === "wrong";
  const hasAskedForHint = attempt.tries.at(-1) === hintRequest;
  useKeys({ h: !isDone && (() => tryOnce(hintRequest)) });
  const title = titleOfSeries(series, overview);
  const tags =
    attempt.isSolved || (isGame && isWrong)
      ? [exercise.theme, ...creditInWords(attempt)].filter(Boolean)
      : [];
  const question = series.kind === "lesson" && isAtStart ? exercise.start.step.text : attempt.task;
  const partDone = isGame ? attempt.board.discs.length / 42 : 0.15;
  const next = () => show(number + 1);
  return (
    <BoardScreen
      title={title}
      parent="learn"
      progress={(number + (isDone ? 1 : partDone)) / exercises.length}
      tools={
        !isDone && (
          <Button className="quiet-button" onClick={next}>
            {isGame ? "Finish" : "Skip"}
          </Button>
        )
      }
      board={{
        board: sent ? withDisc(attempt.board, sent) : step.board,
        players: exercise.players,
        showsRowNumbers: true,
        suggested: sent || step.board.marks.length > 0 ? undefined : step.column,
        onColumn: isDone ? undefined : tryOnce,
      }}
      actions={
        <Stepper
          isPrimary={isDone || isWrong}
          onBack={number > 0 && (() => show(number - 1))}
          label={
            isDone
              ? undefined
              : isWrong
                ? "Try again"
                : hasAskedForHint
                  ? "Why that column?"
                  : "Hint"
          }
          onNext={
            isDone ? next : isWrong ? () => setFeedbackHidden(true) : () => tryOnce(hintRequest)
          }
        />
      }
    >
      <StepCard
        step={{
          ...step,
          heading: step.heading || attempt.task || title,
          text: step.text || (isDone ? "" : "Tap a column."),
        }}
      >
        {attempt.tries.length === 0 && exercise.source && (
          <small>{sourceInWords(exercise, overview.today)}</small>
        )}
        {!isDone && step.heading && <small>{question}</small>}
        {attempt.problem && <p className="problem">{attempt.problem}</p>}
        {tags.length > 0 && <Tags tags={tags} />}
      </StepCard>

      {exercises.length > 1 && (
        <Outline
          title={title}
          steps={exercises.map((each, at) => ({
            label: `${kindOf(each, series)} ${exercises.slice(0, at + 1).filter((other) => kindOf(other, series) === kindOf(each, series)).length}`,
            isDone: each.isExample ? at < number : Boolean(place.attempts[at]?.isSolved),
          }))}
          current={number}
          onShow={show}
        />
      )}
    </BoardScreen>
  );
}

export function ExercisesScreen({ series }: { series: Series }) {
  const overview = useOverview();
  const { fields, place: kept } = useRoute<Place>();
  // A daily puzzle from an earlier day is replaced, even in a tab that has stayed open.
  const [isStale] = useState(
    series.kind === "daily" && kept !== undefined && kept.day !== overview.today,
  );
  const place = isStale && kept?.day !== overview.today ? undefined : kept;
  const { reply, error } = useCall("exercises", place ? undefined : { series });
  useEffect(() => {
    if (!reply) return;
    const page = Math.min(
      Math.max(Math.trunc(Number(fields.page)) || 1, 1),
      reply.exercises.length + 1,
    );
    // A daily puzzle that is already solved opens at its summary.
    const number = reply.exercises[0]?.wasSolved ? 1 : page - 1;
    updateRoute({ place: { ...reply, number, attempts: {} } });
  }, [reply, fields.page]);
  const hasEnded = place !== undefined && place.number >= place.exercises.length;
  useEffect(() => {
    if (hasEnded) refreshOverview().catch(showRefusal);
  }, [hasEnded]);

  if (error) return <Failure title="That can't be opened" reason={error} />;
  if (place)
    return hasEnded ? (
      <Ending series={series} place={place} />
    ) : (
      <Exercises series={series} place={place} />
    );
  return (
    <BoardScreen
      title={titleOfSeries(series, overview)}
      parent="learn"
      progress={0}
      className="has-rows"
    >
      <StepCard
        waiting={series.kind === "lesson" ? "Opening the lesson…" : "Finding puzzles for you…"}
      />
    </BoardScreen>
  );
}
