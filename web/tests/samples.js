// Files for the tests to import, dated back from today.

export function daysAgo(count) {
  return new Date(Date.now() - count * 86_400_000).toLocaleDateString("sv");
}

export function record({ date = daysAgo(0), first, second, moves, result, more = "" }) {
  return `connect4 game v1\ndate: ${date}\ntime: 17:05\nfirst: ${first}\nsecond: ${second}\n${more}size: 7x6\nmoves: ${moves}\nresult: ${result}\nend\n\n`;
}

export const lostGame = "161622343663342527";

export const someGames = [
  { date: "2019-03-27", first: "Ann", second: "Bo", moves: "4455673", result: "first" },
  { date: daysAgo(1), first: "Bo", second: "José", moves: "14243474", result: "second" },
  {
    date: daysAgo(1),
    first: "Ann",
    second: "Computer",
    moves: lostGame,
    result: "second",
    more: "second-level: 5\n",
  },
  { first: "José", second: "Ann", moves: "44533455667", result: "first" },
  {
    first: "Ann",
    second: "Computer",
    moves: "14243474",
    result: "second",
    more: "second-level: 3\n",
  },
]
  .map(record)
  .join("");

export const someProgress = `connect4 progress v1
name: Ann
lessons: four block under

player: Ann
game-rating: 700 120
${[940, 1010, 985, 1090, 1160].map((rating, day) => `puzzle-rating: ${daysAgo(5 - day)} ${rating} 110`).join("\n")}
theme: two-threats 9 12
theme: defend 5 9
theme: no-safe-move 1 4
daily: ${daysAgo(1)} ${daysAgo(1)} 4
`;
