// How the learner is doing, and what to do next.

import { useCall } from "../api/client";
import { useOverview } from "../api/overview";
import type { Progress } from "../api/shapes";
import { go } from "../routing";
import { addressOfSeries, nextStepOf } from "../series";
import { Bar, Figure, RatingChart } from "../ui/charts";
import { Button, PageLink, Spinner } from "../ui/controls";
import { Screen } from "../ui/frames";
import { Icon } from "../ui/icon";
import { countOf, percentOf } from "../words";
import { playTheComputer } from "./home";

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
        <Figure label="Puzzle rating" value={`${progress.rating ?? "–"}`} />
        <Figure label="Your level" value={`${Number(overview.fittedLevel)}`} />
        <Figure label="Daily streak" value={countOf(progress.streak, "day")} />
        <Figure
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
              <Bar
                parts={[
                  ["won", 100 * sound],
                  ["rest", 100 - 100 * sound],
                ]}
              />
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
            <Bar
              parts={[
                ["won", 100 * opening.covered],
                ["rest", 100 - 100 * opening.covered],
              ]}
            />
          </section>
        )}
        {errors.length > 0 && (
          <section className="card">
            <table>
              <caption>What goes wrong</caption>
              <thead>
                <tr>
                  <th scope="col">Lesson</th>
                  <th scope="col">Times</th>
                  <th scope="col">Games lost</th>
                </tr>
              </thead>
              <tbody>
                {errors.map(({ kind, count, games_lost }) => (
                  <tr key={kind}>
                    <th scope="row">
                      <PageLink to={addressOfSeries({ kind: "lesson", lesson: kind })}>
                        {overview.lessons.find(({ name }) => name === kind)?.title}
                      </PageLink>
                      <Bar
                        parts={[
                          ["lost", count],
                          ["rest", mostErrors - count],
                        ]}
                      />
                    </th>
                    <td>{count}</td>
                    <td>{games_lost}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )}
        {themes.length > 0 && (
          <section className="card">
            <table>
              <caption>Puzzles</caption>
              <thead>
                <tr>
                  <th scope="col">Theme</th>
                  <th scope="col">Solved</th>
                  <th scope="col">Tried</th>
                </tr>
              </thead>
              <tbody>
                {themes.map(({ theme, solved, tried }) => (
                  <tr key={theme}>
                    <th scope="row">
                      {overview.themes.find(({ name }) => name === theme)?.title ?? "Other"}
                      <Bar
                        parts={[
                          ["won", solved],
                          ["rest", tried - solved],
                        ]}
                      />
                    </th>
                    <td>{solved}</td>
                    <td>{tried}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
        )}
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
      isInner
      tools={settings.name && <bdi className="tag">{settings.name}</bdi>}
    >
      {error && <p className="card problem">{error}</p>}
      {reply ? <Report progress={reply} /> : !error && <Spinner>Looking at your games…</Spinner>}
    </Screen>
  );
}
