// How a lesson, a workout or some puzzles went, and what to do next.

import { useEffect, useRef } from "react";
import { useOverview } from "../api/overview";
import type { Overview, Series } from "../api/shapes";
import { throwConfetti } from "../board/motion";
import { goBack, redirect } from "../routing";
import { addressOfSeries, titleOfSeries } from "../series";
import { Button } from "../ui/controls";
import { Title } from "../ui/frames";
import { Icon } from "../ui/icon";
import type { Place } from "./exercises";

/** The first is the one that is advised. */
function waysOn(series: Series, { lessons, themes }: Overview): [string, Series][] {
  if (series.kind === "lesson") {
    const next = lessons[lessons.findIndex(({ name }) => name === series.lesson) + 1];
    if (next) return [[`Next: ${next.title}`, { kind: "lesson", lesson: next.name }]];
  }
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

export function Ending({ series, place }: { series: Series; place: Place }) {
  const overview = useOverview();
  const attempts = place.exercises.flatMap(({ isExample }, number) =>
    isExample ? [] : [place.attempts[number]],
  );
  const solved = attempts.filter((attempt) => attempt?.isSolved).length;
  const clean = attempts.filter((attempt) => attempt?.isSolved && attempt.isClean).length;
  const isComplete = attempts.length > 0 && solved === attempts.length;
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
    series.kind === "daily" && "There is a new one tomorrow.",
  ];
  const facts = [
    series.kind !== "lesson" &&
      series.kind !== "puzzles" &&
      overview.rating !== null &&
      `Rating ${overview.rating}`,
    series.kind === "lesson" &&
      `${overview.lessons.filter(({ isTaken }) => isTaken).length} of ${overview.lessons.length} lessons done`,
    series.kind === "daily" && overview.streak > 0 && `${overview.streak}-day streak`,
  ].filter((fact) => typeof fact === "string");
  return (
    <main className="ending" data-taps="once">
      <div className="summary" ref={medal}>
        <span className={isComplete ? "medal won" : "medal"}>
          <Icon name={isComplete || attempts.length === 0 ? "check" : "flag"} />
        </span>
        <p className="about">{titleOfSeries(series, overview)}</p>
        <Title text={headline} />
        {attempts.length > 1 && clean > 0 && (
          <p className="marks-got" aria-hidden="true">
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
        <p>{notes.filter(Boolean).join(" ")}</p>
        <p className="chips">
          {facts.map((fact) => (
            <span key={fact} className="tag">
              {fact}
            </span>
          ))}
        </p>
      </div>
      <div className="ways-on">
        {waysOn(series, overview).map(([label, next], number) => (
          <Button
            key={label}
            className={number === 0 ? "button primary" : "button"}
            onClick={() => redirect(addressOfSeries(next))}
          >
            {label}
          </Button>
        ))}
        <Button onClick={() => goBack("learn")}>Done</Button>
      </div>
    </main>
  );
}
