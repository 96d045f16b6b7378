// The page's own wording for players, results and dates. The coach's text comes from the program.

import type { Card, GameState, Player, Players, Side } from "./api/shapes";

export const sides = ["first", "second"] as const;

export function otherSide(side: Side): Side {
  return side === "first" ? "second" : "first";
}

/** Returns both sides in the order in which the page shows them, whoever moves first. */
export function sidesBlueFirst(players: Players): Side[] {
  return players.first.colour === "blue" ? ["first", "second"] : ["second", "first"];
}

export function countOf(count: number, thing: string): string {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/** Formats a share from 0 to 1. A small share keeps a decimal, so that it does not look like 0%. */
export function percentOf(share: number): string {
  if (share > 0 && share < 0.001) return "under 0.1%";
  return `${(100 * share).toFixed(share > 0 && share < 0.1 ? 1 : 0)}%`;
}

/**
 * Rounds a level down. The fitted level moves in tenths, but only the Progress screen and a game's
 * result show them.
 */
export function wholeLevel(level: string): number {
  return Math.max(Math.trunc(Number(level)), 1);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Returns the person's side in a game against the computer, and undefined in any other game. */
export function sideAgainstComputer(players: Players): Side | undefined {
  return sides.find((side) => !players[side].level && players[otherSide(side)].level);
}

/** Wraps a right-to-left name in Unicode isolates, so that it does not reorder nearby words. */
function isolated(name: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** Returns a player's name for use inside a sentence: "Ann", "Blue", "you" or "the computer". */
export function nameIn(players: Players, side: Side): string {
  const you = sideAgainstComputer(players);
  if (you === otherSide(side)) return "the computer";
  return you === side && !players[side].isNamed ? "you" : isolated(players[side].name);
}

export function isSameName(one = "", other = ""): boolean {
  return (
    one.trim() !== "" && one.trim().localeCompare(other, "en", { sensitivity: "accent" }) === 0
  );
}

/** Returns the name that the player gave, or "" if they gave none. */
export function givenName(player: Player): string {
  return player.isNamed ? player.name : "";
}

/** Returns a title such as "Ann beat José", "Ann drew with José" or "Ann against José". */
export function gameTitle({ players, winner, ending }: Card): string {
  const first = winner ?? sideAgainstComputer(players) ?? "first";
  const verbs = { unfinished: "against", full: "drew with" } as Record<string, string>;
  const [one, other] = [nameIn(players, first), nameIn(players, otherSide(first))];
  const subject = players[first].isNamed && !players[first].level ? one : capitalised(one);
  return `${subject} ${verbs[ending] ?? "beat"} ${other}`;
}

/** `you` is the side that the user plays, unless this device plays both sides or neither. */
export function turnInWords({ players, board }: Card, you = sideAgainstComputer(players)): string {
  if (!board.turn) return "";
  if (board.turn === you) return "Your move";
  return `${isolated(players[board.turn].name)} to move`;
}

export function resultInWords(
  { players, winner }: Card,
  you = sideAgainstComputer(players),
): string {
  if (!winner) return "It's a draw";
  if (winner === you) return "You win!";
  return players[winner].level && you
    ? "The computer wins"
    : `${isolated(players[winner].name)} wins!`;
}

/** Says how the game ended. Four in a row needs no sentence, because the board shows it. */
export function endingInWords({ ending, players, winner }: Card, you?: Side): string {
  const side = winner && otherSide(winner);
  const loser = side && side !== you ? capitalised(nameIn(players, side)) : "You";
  return {
    unfinished: "",
    four: "",
    full: "The board is full.",
    resigned: `${loser} resigned.`,
    forfeit: `${loser} left the game.`,
  }[ending];
}

/** Returns "Ann leads 2–1." or "Tied 1–1.", or "" until someone has won a game. */
export function tallyInWords(
  { players, tally }: Pick<GameState, "players" | "tally">,
  you = sideAgainstComputer(players),
): string {
  if (!tally || tally.first + tally.second === 0) return "";
  const leader = tally.first > tally.second ? "first" : "second";
  const score = `${tally[leader]}–${tally[otherSide(leader)]}`;
  if (tally.first === tally.second) return `Tied ${score}.`;
  return leader === you
    ? `You lead ${score}.`
    : `${players[leader].level ? "The computer" : isolated(players[leader].name)} leads ${score}.`;
}

const dayFormat = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** Returns "Today", "Yesterday" or the full date. Both arguments are dates such as "2019-03-27". */
export function dayInWords(day: string, today = ""): string {
  const daysAgo = (Date.parse(today) - Date.parse(day)) / 86_400_000;
  return ["Today", "Yesterday"][daysAgo] ?? dayFormat.format(Date.parse(day));
}
