// The home screen, which offers every way to start a game, and the next thing to learn.

import { useState } from "react";
import { useCall } from "../api/client";
import { useOverview } from "../api/overview";
import type { Board } from "../api/shapes";
import { DiscFace, emptyBoard, Picture } from "../board/picture";
import { addressOfOpen, startGame } from "../game/current";
import { LevelSheet, TwoPlayersSheet } from "../game/new_game";
import { isYourMove, RemoteGameRow, useRemoteGames } from "../game/remote_game_row";
import { invite } from "../room/following";
import { serverKind } from "../room/requests";
import { followedRooms } from "../room/state";
import { addressOf, go } from "../routing";
import { addressOfSeries, nextStepOf, titleOfSeries } from "../series";
import { useStore } from "../store";
import { Button, IconButton } from "../ui/controls";
import { Icon } from "../ui/icon";
import { Screen } from "../ui/layouts";
import { showRefusal } from "../ui/toast";
import { gameTitle, turnInWords, wholeLevel } from "../words";
import { startByLink } from "./link_game";
import { usePasting } from "./paste";

/** A decorative board with four discs on a diagonal. */
const emblem: Board = {
  ...emptyBoard,
  columns: 5,
  rows: 4,
  discs: ["11f", "21s", "22f", "31s", "32s", "33f", "41f", "42s", "43s", "44f", "51f"].map(
    ([column, row, side]) => ({
      side: side === "f" ? "first" : "second",
      cell: [Number(column), Number(row)],
    }),
  ),
  marks: [
    {
      kind: "four",
      side: "first",
      cells: [
        [1, 1],
        [4, 4],
      ],
    },
  ],
};

export function playTheComputer(): void {
  startGame({ against: "computer" }).catch(showRefusal);
}

/**
 * The card that recommends what to learn next. It shows the next lesson until the program has
 * analysed the learner's games.
 */
function NextForYou({ isDailyShown }: { isDailyShown: boolean }) {
  const overview = useOverview();
  const progress = useCall("progress", isDailyShown ? {} : undefined).reply;
  const advised = progress && nextStepOf(progress, overview);
  const { lessons } = overview;
  // Advice to play the daily puzzle or the computer is skipped, because those have their own cards.
  const isNew = advised?.series && advised.series.kind !== "daily";
  const untaken = lessons.find(({ isTaken }) => !isTaken);
  const fallback = untaken
    ? ({ kind: "lesson", lesson: untaken.name } as const)
    : ({ kind: "workout" } as const);
  const series = (isNew && advised.series) || fallback;
  const lesson = lessons.find(({ name }) => name === series.lesson);
  const title = isNew
    ? advised.title
    : lesson
      ? titleOfSeries(series, overview)
      : "Puzzles at your rating";
  const taken = lessons.filter(({ isTaken }) => isTaken).length;
  return (
    <Button className="card row next" onClick={() => go(addressOfSeries(series))}>
      {lesson ? (
        <Picture board={lesson.board} />
      ) : (
        <span className="badge">
          <Icon name="target" />
        </span>
      )}
      <span className="lines">
        <b>Next for you</b>
        <small>{title}</small>
        <progress
          value={taken}
          max={lessons.length}
          aria-label={`${taken} of ${lessons.length} lessons done`}
        />
      </span>
      <Icon name="forward" />
    </Button>
  );
}

export function HomeScreen() {
  const { unfinished, fittedLevel, streak, dailyIsSolved, settings, problem } = useOverview();
  const [sheet, setSheet] = useState<"two" | "level">();
  const daily = useCall("exercises", { series: { kind: "daily" } });
  const puzzle = daily.reply?.exercises[0];
  const pasting = usePasting(settings.size, (link) => go(addressOf("pos", link)));
  const close = () => setSheet(undefined);
  const inviteAFriend = () =>
    serverKind
      ? invite().catch(showRefusal)
      : startByLink({ size: settings.size === "7x6" ? undefined : settings.size });
  // "Continue" prefers a remote game in which it is the user's move, then a followed room, then a
  // local game, and then any other remote game.
  const followed = useStore(followedRooms);
  const allRemote = useRemoteGames();
  const waiting = allRemote.find(isYourMove) ?? allRemote.find(({ address }) => followed[address]);
  const remote = waiting ?? (unfinished ? undefined : allRemote[0]);
  return (
    <Screen
      title="Connect Four"
      wideTitle={settings.name ? `Hello, ${settings.name}` : "Ready to play?"}
      tab=""
      className={unfinished || remote ? "home has-game" : "home"}
      tools={
        <>
          {streak > 0 && (
            <span className="tag streak">
              <Icon name="flame" />
              {streak}
              <span className="visually-hidden">-day streak</span>
            </span>
          )}
          <IconButton icon="settings" label="Settings" onClick={() => go("settings")} />
        </>
      }
    >
      {problem && <p className="problem card">{problem}</p>}
      {remote && <RemoteGameRow game={remote} title="Continue" />}
      {unfinished && !remote && (
        <Button className="card row continue" onClick={() => go(addressOfOpen(unfinished))}>
          <Picture board={unfinished.board} players={unfinished.players} />
          <span className="lines">
            <b>Continue</b>
            <small>{gameTitle(unfinished)}</small>
            <small>{turnInWords(unfinished)}</small>
          </span>
          <Icon name="forward" />
        </Button>
      )}
      <div className="hero">
        <Button className="start" onClick={playTheComputer}>
          <span className="lines">
            <b>Play the computer</b>
            <small>Matches your skill · level {wholeLevel(fittedLevel)}</small>
            <span className="go" aria-hidden="true">
              <Icon name="start" />
              Play
            </span>
          </span>
          <Picture board={emblem} />
        </Button>
        <Button className="other-level" icon="settings" onClick={() => setSheet("level")}>
          Choose a level
        </Button>
      </div>
      <Button className="card tile two" onClick={() => setSheet("two")}>
        <span className="discs">
          <DiscFace colour="blue" />
          <DiscFace colour="yellow" />
        </span>
        <span className="lines">
          <b>Two players</b>
          <small>On this device</small>
        </span>
      </Button>
      <Button className="card tile friend" onClick={inviteAFriend}>
        <span className="discs">
          <DiscFace colour="blue" />
          <i />
          <DiscFace colour="yellow" />
        </span>
        <span className="lines">
          <b>Invite a friend</b>
          <small>Send a link</small>
        </span>
      </Button>
      <Button className="card row daily" onClick={() => go("puzzle=daily")}>
        <Picture board={puzzle?.start.board ?? emptyBoard} />
        <span className="lines">
          <b>Today's puzzle</b>
          <small>
            {dailyIsSolved
              ? "Solved. A new one comes tomorrow."
              : (puzzle?.start.task ?? "A new one every day")}
          </small>
          {streak > 0 && !dailyIsSolved && (
            <small className="at-stake">Solve it for a {streak + 1}-day streak</small>
          )}
        </span>
        {dailyIsSolved ? (
          <span className="done">
            <Icon name="check" />
          </span>
        ) : (
          <Icon name="forward" />
        )}
      </Button>
      <NextForYou isDailyShown={Boolean(daily.reply ?? daily.error)} />
      {sheet === "two" && <TwoPlayersSheet onClose={close} />}
      {sheet === "level" && <LevelSheet onClose={close} />}
      {pasting.sheet}
    </Screen>
  );
}
