// The summary at the end of a lesson, a workout or a round of puzzles, with what to do next.

import { useEffect, useRef } from "react";
import { useCall } from "../api/client";
import { useOverview } from "../api/overview";
import type { Overview, Series } from "../api/shapes";
import { throwConfetti } from "../board/motion";
import { goBack, redirect, updateRoute } from "../routing";
import { addressOfSeries, titleOfSeries } from "../series";
import { Button, Tags } from "../ui/controls";
import { Icon } from "../ui/icon";
import { Title } from "../ui/layouts";
import { countOf, percentOf } from "../words";
import type { Place } from "./exercises";

/** Returns the series to offer next, each with its button's label. The recommended one is first. */
function followUpsOf(series: Series, { lessons, themes }: Overview): [string, Series][] {
  if (series.kind === "lesson") {
    const next = lessons[lessons.findIndex(({ name }) => name === series.lesson) + 1];
    if (next) return [[`Next: ${next.title}`, { kind: "lesson", lesson: next.name }]];
  }
  if (series.kind === "opening") return [["Another game", series]];
  if (series.kind !== "puzzles")
    return [
      [
        series.kind === "workout" ? "Another workout" : "Puzzles at your rating",
        { kind: "workout" },
      ],
    ];
  const lengths = themes.find(({ name }) => name === series.theme)?.lengths ?? [];
  const length = series.length ?? (lengths.includes(2) ? 2 : (lengths[0] ?? 0));
  const others = [
    ["Harder ones", length + 1],
    ["Easier ones", length - 1],
  ] as const;
  return [
    ["More like these", series],
    ...others
      .filter(([, other]) => lengths.includes(other))
      .map(([label, other]): [string, Series] => [label, { ...series, length: other }]),
  ];
}

/**
 * Returns a title and a note on the game against the perfect player, which is the last exercise of
 * its series.
 */
function gameInWords({ attempts, exercises }: Place): [string, string] {
  const { isSolved, isClean, cleanMoves = 0, credit } = attempts[exercises.length - 1] ?? {};
  if (isSolved && isClean) {
    return [
      credit?.isFirstWin ? "Your first win with no help!" : "Another win with no help!",
      "You kept the win from the first move to the last.",
    ];
  }
  return [
    cleanMoves > 0
      ? `You kept the win for ${countOf(cleanMoves, "move")}`
      : "The win is still to find",
    "Each position in which you let it go comes back as a drill.",
  ];
}

export function Ending({ series, place }: { series: Series; place: Place }) {
  const overview = useOverview();
  const isOpening = series.kind === "opening";
  const opening = useCall("progress", isOpening ? {} : undefined).reply?.opening;
  const attempts = place.exercises.flatMap(({ isExample, wasSolved }, number) =>
    isExample ? [] : [wasSolved ? { isSolved: true, isClean: false } : place.attempts[number]],
  );
  const solved = attempts.filter((attempt) => attempt?.isSolved).length;
  const clean = attempts.filter((attempt) => attempt?.isSolved && attempt.isClean).length;
  const last = attempts.at(-1);
  const isComplete = isOpening
    ? Boolean(last?.isSolved && last.isClean)
    : attempts.length > 0 && solved === attempts.length;
  const unsolved = place.exercises.findIndex(
    ({ isExample }, number) => !isExample && !place.attempts[number]?.isSolved,
  );
  const isTaken = overview.lessons.some(({ name, isTaken }) => isTaken && name === series.lesson);
  const isToFinish = series.kind === "lesson" && unsolved >= 0 && !isTaken;
  const medal = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isComplete) throwConfetti(medal.current, 150);
  }, [isComplete]);

  const done =
    { lesson: "Lesson complete", daily: "Puzzle solved", workout: "Workout complete" }[
      series.kind as string
    ] ?? "All solved";
  const headline =
    attempts.length === 0
      ? "No mistakes to put right"
      : isComplete
        ? done
        : `${solved} of ${attempts.length} solved`;
  const notes = [
    attempts.length === 0 &&
      "When you miss a quick win or a defence in a game, it comes here as a puzzle.",
    attempts.length > 1 &&
      (clean > 0
        ? `${clean} of ${attempts.length} right first time.`
        : solved > 0 && "Do it again to win gold stars."),
    isToFinish && "The lesson is done once all are solved.",
    series.kind === "daily" && "There is a new one tomorrow.",
  ];
  const facts = [
    opening && `Best: ${countOf(opening.best, "move")}`,
    opening && `${countOf(opening.known, "position")} known`,
    opening && `${percentOf(opening.covered)} of likely games covered`,
    series.kind !== "lesson" &&
      !isOpening &&
      overview.rating !== null &&
      `Rating ${overview.rating}`,
    series.kind === "lesson" &&
      `${overview.lessons.filter(({ isTaken }) => isTaken).length} of ${overview.lessons.length} lessons done`,
    series.kind === "daily" && overview.streak > 0 && `${overview.streak}-day streak`,
  ].filter((fact) => typeof fact === "string");
  const [title, note] = isOpening
    ? gameInWords(place)
    : [headline, notes.filter(Boolean).join(" ")];
  return (
    <main className="ending" data-taps="once">
      <div className="summary" ref={medal}>
        <span className={isComplete ? "medal won" : "medal"}>
          <Icon name={isComplete || attempts.length === 0 ? "check" : "flag"} />
        </span>
        <p className="about">{titleOfSeries(series, overview)}</p>
        <Title text={title} />
        {attempts.length > 1 && clean > 0 && !isOpening && (
          <p className="stars" aria-hidden="true">
            {attempts.map((attempt, number) => (
              <i
                key={number}
                className={attempt?.isSolved ? (attempt.isClean ? "clean" : "helped") : undefined}
              >
                <Icon name="star" />
              </i>
            ))}
          </p>
        )}
        <p>{note}</p>
        <Tags tags={facts} />
      </div>
      <div className="follow-ups">
        {isToFinish && (
          <Button
            className="button primary"
            onClick={() =>
              updateRoute({
                address: addressOfSeries(series),
                place: { ...place, number: unsolved },
              })
            }
          >
            Solve the rest
          </Button>
        )}
        {followUpsOf(series, overview).map(([label, next], number) => (
          <Button
            key={label}
            className={number === 0 && !isToFinish ? "button primary" : "button"}
            onClick={() => redirect(addressOfSeries(next))}
          >
            {label}
          </Button>
        ))}
        {series.kind === "daily" && (
          <Button onClick={() => updateRoute({ place: { ...place, number: 0, attempts: {} } })}>
            Play it again
          </Button>
        )}
        <Button onClick={() => goBack("learn")}>Done</Button>
      </div>
    </main>
  );
}
