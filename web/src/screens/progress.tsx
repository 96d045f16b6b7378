// The Progress screen, which shows how the learner is doing and what to do next.

import { useCall } from "../api/client";
import { useOverview } from "../api/overview";
import type { Progress } from "../api/shapes";
import { go } from "../routing";
import { addressOfSeries, nextStepOf } from "../series";
import { Bar, KeyFigure, RatingChart } from "../ui/charts";
import { Button, PageLink, Spinner } from "../ui/controls";
import { CountsTable } from "../ui/counts_table";
import { Icon } from "../ui/icon";
import { Screen } from "../ui/layouts";
import { countOf, percentOf } from "../words";
import { playTheComputer } from "./home";

/** A bar that is filled up to `share`, which is from 0 to 1. */
function ShareBar({ kind, share }: { kind: "won" | "lost"; share: number }) {
  return (
    <Bar
      parts={[
        [kind, 100 * share],
        ["rest", 100 - 100 * share],
      ]}
    />
  );
}

function Report({ progress }: { progress: Progress }) {
  const overview = useOverview();
  const { series, title } = nextStepOf(progress, overview);
  const { history, themes, errors, opening, sound, sound_before: before } = progress;
  const mostErrors = Math.max(...errors.map(({ count }) => count));
  return (
    <>
      <Button
        className="card row advice"
        onClick={() => (series ? go(addressOfSeries(series)) : playTheComputer())}
      >
        <span className="lines">
          <small>Next for you</small> <b>{title}</b>
        </span>
        <Icon name="forward" />
      </Button>
      <dl className="figures">
        <KeyFigure label="Puzzle rating" value={`${progress.rating ?? "–"}`} />
        <KeyFigure label="Your level" value={`${Number(overview.fittedLevel)}`} />
        <KeyFigure label="Daily streak" value={countOf(progress.streak, "day")} />
        <KeyFigure
          label="Lessons done"
          value={`${progress.lessons_taken} of ${overview.lessons.length}`}
        />
      </dl>
      <div className="sections">
        {history.length > 1 && (
          <section className="card">
            <h2>Puzzle rating</h2>
            <RatingChart points={history} />
          </section>
        )}
        <section className="card">
          <h2>Good moves</h2>
          {sound === null ? (
            <p className="muted">
              Finish a game, and this shows how many of your moves were no mistake.
            </p>
          ) : (
            <>
              <p>
                <b className="large">{percentOf(sound)}</b> in your last{" "}
                {countOf(progress.games, "game")}
                {before !== null && `, and ${percentOf(before)} before`}
              </p>
              <ShareBar kind="won" share={sound} />
            </>
          )}
        </section>
        {opening.best > 0 && (
          <section className="card">
            <h2>
              <PageLink to="opening">Beat the perfect player</PageLink>
            </h2>
            <p>
              <b className="large">{countOf(opening.best, "move")}</b> is your longest with the win
              kept
              {opening.wins > 0 && `, and you have won ${countOf(opening.wins, "game")}`}. You know{" "}
              {countOf(opening.known, "position")}, enough for {percentOf(opening.covered)} of
              likely games.
            </p>
            <ShareBar kind="won" share={opening.covered} />
          </section>
        )}
        <CountsTable
          title="What goes wrong"
          headings={["Lesson", "Times", "Games lost"]}
          rows={errors.map(({ kind, count, games_lost }) => ({
            label: (
              <PageLink to={addressOfSeries({ kind: "lesson", lesson: kind })}>
                {overview.lessons.find(({ name }) => name === kind)?.title}
              </PageLink>
            ),
            bar: <ShareBar kind="lost" share={count / mostErrors} />,
            counts: [count, games_lost],
          }))}
        />
        <CountsTable
          title="Puzzles"
          headings={["Theme", "Solved", "Tried"]}
          rows={themes.map(({ theme, solved, tried }) => ({
            label: overview.themes.find(({ name }) => name === theme)?.title ?? "Other",
            bar: <ShareBar kind="won" share={solved / tried} />,
            counts: [solved, tried],
          }))}
        />
      </div>
    </>
  );
}

export function ProgressScreen() {
  const { settings } = useOverview();
  const { reply, error } = useCall("progress", {});
  return (
    <Screen
      title="Progress"
      tab="learn"
      hasBackButton
      tools={settings.name && <bdi className="tag">{settings.name}</bdi>}
    >
      {error && <p className="card problem">{error}</p>}
      {reply ? <Report progress={reply} /> : !error && <Spinner>Looking at your games…</Spinner>}
    </Screen>
  );
}
