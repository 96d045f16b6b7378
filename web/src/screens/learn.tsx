// The Learn screen, which lists the learner's own mistakes, the puzzles and the lessons.

import { useCall } from "../api/client";
import { useOverview } from "../api/overview";
import { Picture } from "../board/picture";
import { go } from "../routing";
import { addressOfSeries } from "../series";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { Screen } from "../ui/layouts";
import { countOf } from "../words";

export function LearnScreen() {
  const { lessons, themes, rating } = useOverview();
  const { drills_due: due, opening } = useCall("progress", {}).reply ?? {};
  const next = lessons.find(({ isTaken }) => !isTaken);
  const taken = lessons.filter(({ isTaken }) => isTaken).length;
  const dueInWords = due ? `${due} to try again` : "From your games";
  return (
    <Screen
      title="Learn"
      tab="learn"
      className="learn"
      tools={
        <Button
          className="chip"
          icon="chart"
          aria-label={rating === null ? undefined : `Progress: Rating ${rating}`}
          onClick={() => go("progress")}
        >
          {rating === null ? "Progress" : `Rating ${rating}`}
        </Button>
      }
    >
      {next && (
        <Button
          className="card row advice"
          onClick={() => go(addressOfSeries({ kind: "lesson", lesson: next.name }))}
        >
          <span className="lines">
            <small>
              {taken === 0 ? "Start with" : "Go on with"} lesson {lessons.indexOf(next) + 1}
            </small>{" "}
            <b>{next.title}</b>
          </span>
          <Icon name="forward" />
        </Button>
      )}
      <div className="tiles">
        <Button className="card tile" onClick={() => go(due ? "workout" : "mistakes")}>
          <span className={due ? "badge warm" : "badge"}>
            <Icon name="undo" />
          </span>
          <span className="lines">
            <b>Your mistakes</b>
            <small>{dueInWords}</small>
          </span>
        </Button>
        <Button className="card tile" onClick={() => go("workout")}>
          <span className="badge">
            <Icon name="target" />
          </span>
          <span className="lines">
            <b>Workout</b>
            <small>Puzzles at your rating</small>
          </span>
        </Button>
      </div>
      <Button className="card row" onClick={() => go("opening")}>
        <span className="badge">
          <Icon name="trophy" />
        </span>
        <span className="lines">
          <b>Beat the perfect player</b>{" "}
          <small>
            {opening?.best
              ? `Your best: ${countOf(opening.best, "move")}`
              : "Learn the first player's forced win"}
          </small>
        </span>
        <Icon name="forward" />
      </Button>
      <h2 className="section">
        Lessons <small>{`${taken} of ${lessons.length} done`}</small>
      </h2>
      <ol className="lessons">
        {lessons.map((lesson, index) => (
          <li key={lesson.name}>
            <Button
              className={lesson === next ? "card row current" : "card row"}
              onClick={() => go(addressOfSeries({ kind: "lesson", lesson: lesson.name }))}
            >
              <Picture board={lesson.board} />
              <span className="lines">
                <small>Lesson {index + 1}</small> <b>{lesson.title}</b>
              </span>
              {lesson.isTaken && (
                <span className="done">
                  <Icon name="check" />
                  <span className="visually-hidden">Done</span>
                </span>
              )}
            </Button>
          </li>
        ))}
      </ol>
      <h2 className="section">Puzzles by theme</h2>
      <div className="chips themes">
        {themes.map(({ name, title }) => (
          <Button
            key={name}
            className="chip"
            onClick={() => go(addressOfSeries({ kind: "puzzles", theme: name }))}
          >
            {title}
          </Button>
        ))}
      </div>
    </Screen>
  );
}
