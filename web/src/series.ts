// The addresses and titles of each series: a lesson, a round of puzzles, or a set of drills.

import type { Overview, Progress, Series } from "./api/shapes";
import { parseAddress } from "./routing";
import { countOf } from "./words";

export function seriesAt(address: string): Series | undefined {
  const { screen, subject, fields } = parseAddress(address);
  if (screen === "learn" && subject) return { kind: "lesson", lesson: subject };
  if (screen === "puzzle") return { kind: "daily" };
  if (screen === "workout" || screen === "mistakes" || screen === "opening")
    return { kind: screen };
  if (screen !== "puzzles") return undefined;
  return {
    kind: "puzzles",
    theme: subject || undefined,
    length: Number(fields.length) || undefined,
  };
}

export function addressOfSeries({ kind, lesson, theme = "", length }: Series): string {
  if (kind === "lesson") return `learn=${lesson}`;
  if (kind === "puzzles") return `puzzles=${theme}${length ? `&length=${length}` : ""}`;
  return kind === "daily" ? "puzzle=daily" : kind;
}

export function titleOfSeries(
  { kind, lesson, theme }: Series,
  { lessons, themes }: Overview,
): string {
  const index = lessons.findIndex(({ name }) => name === lesson);
  const themeTitle = themes.find(({ name }) => name === theme)?.title;
  return {
    lesson: index < 0 ? "Lesson" : `Lesson ${index + 1}: ${lessons[index]?.title}`,
    puzzles: themeTitle ? `Puzzles: ${themeTitle}` : "Puzzles",
    daily: "Today's puzzle",
    mistakes: "Your mistakes",
    workout: "Workout",
    opening: "Beat the perfect player",
  }[kind];
}

/**
 * Returns what the program recommends next. `series` is null if that is a game against the
 * computer.
 */
export function nextStepOf({ next, drills_due }: Progress, overview: Overview) {
  if (next?.kind === "workout")
    return { series: next, title: `Put ${countOf(drills_due, "mistake")} right` };
  return {
    series: next,
    title: next ? titleOfSeries(next, overview) : "A game against the computer",
  };
}
