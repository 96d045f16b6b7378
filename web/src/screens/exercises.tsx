// A lesson, a workout or some puzzles: one exercise after another, and then how it went.

import { useEffect, useState } from "react";
import { call, useCall } from "../api/client";
import { refreshOverview, useOverview } from "../api/overview";
import type { Attempt, Exercise, Series } from "../api/shapes";
import { withDisc } from "../board/geometry";
import { useKeys } from "../keys";
import { route, stay, useRoute } from "../routing";
import { addressOfSeries, titleOfSeries } from "../series";
import { playSound } from "../sound";
import { Button, Tags } from "../ui/controls";
import { BoardScreen, Failure, Words } from "../ui/frames";
import { Outline } from "../ui/outline";
import { Stepper } from "../ui/stepper";
import { showRefusal } from "../ui/toast";
import { dayInWords, nameIn, otherSide } from "../words";
import { Ending } from "./ending";

const askForHint = 0;

/** A reload keeps all of this, so that it finds no other puzzles and counts nothing twice. */
export interface Place {
  day: string;
  exercises: Exercise[];
  /** The exercise that is shown. One past the last is the ending. */
  number: number;
  /** For each exercise that has been tried. `credit` is from the try that counted. */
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
  /** The try that is on its way to the program. */
  const [sent, setSent] = useState<number>();
  const [isPutAway, setPutAway] = useState(false);

  async function attemptWith(column: number): Promise<void> {
    const { visit } = route.value;
    const tries = [...attempt.tries, column];
    const reply = await call("attempt", { series, day, puzzle: exercise.puzzle, tries });
    if (route.value.visit !== visit) return;
    if (reply.step.tone === "wrong" || reply.isSolved)
      playSound(reply.isSolved ? "right" : "wrong", 300);
    // Each move of the opening trainer's game is credited on its own.
    const credit = { streak: 0, ...(isGame ? {} : attempt.credit), ...reply.credit };
    const latest = route.value.place as Place;
    stay({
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
        setPutAway(false);
      });
  }
  function show(next: number): void {
    const page = series.kind === "lesson" && next > 0 ? `&page=${next + 1}` : "";
    setPutAway(false);
    stay({ address: addressOfSeries(series) + page, place: { ...place, number: next } });
  }

  const isDone = exercise.isExample || attempt.isSolved;
  const isAtStart = attempt.board.moves === exercise.start.board.moves;
  const asked = {
    ...exercise.start.step,
    board: attempt.board,
    ...(isAtStart ? {} : { text: "" }),
  };
  const step = isPutAway ? asked : attempt.step;
  const isWrong = step.tone === "wrong";
  const hasAskedForHint = attempt.tries.at(-1) === askForHint;
  useKeys({ h: !isDone && (() => tryOnce(askForHint)) });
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
        numbersRows: true,
        suggested: sent || step.board.marks.length > 0 ? undefined : step.column,
        onColumn: isDone ? undefined : tryOnce,
      }}
      actions={
        <Stepper
          isAdvised={isDone || isWrong}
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
          onNext={isDone ? next : isWrong ? () => setPutAway(true) : () => tryOnce(askForHint)}
        />
      }
    >
      <Words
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
      </Words>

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
  // Yesterday's puzzle is over, even in a tab that has stayed open.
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
    // A daily puzzle that is solved opens at its ending.
    const number = reply.exercises[0]?.wasSolved ? 1 : page - 1;
    stay({ place: { ...reply, number, attempts: {} } });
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
      <Words
        waiting={series.kind === "lesson" ? "Opening the lesson…" : "Finding puzzles for you…"}
      />
    </BoardScreen>
  );
}
