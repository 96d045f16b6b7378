// The Statistics screen: each player's results in total, against each other player, and against the
// computer.

import { useState } from "react";
import { useCall, useTabReturns } from "../api/client";
import type { Tally } from "../api/shapes";
import { Bar } from "../ui/charts";
import { Button } from "../ui/controls";
import { EmptyState, Screen } from "../ui/layouts";

const firstRows = 10;

function nameOf(name = ""): string {
  // A player with no name is saved under the first letter of their colour.
  return name === "B" ? "Blue" : name === "Y" ? "Yellow" : name;
}

function Results({ title, who, tallies }: { title: string; who: string; tallies: Tally[] }) {
  const [limit, setLimit] = useState(firstRows);
  if (tallies.length === 0) return null;
  return (
    <section className="card">
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            <th scope="col">{who}</th>
            <th scope="col" className="won">
              Wins
            </th>
            <th scope="col" className="drawn">
              Draws
            </th>
            <th scope="col" className="lost">
              Losses
            </th>
          </tr>
        </thead>
        <tbody>
          {tallies
            .slice(0, limit)
            .map(({ player, opponent, level, wins, assisted_wins: helped = 0, draws, losses }) => (
              <tr key={`${player}\n${opponent}\n${level}`}>
                <th scope="row">
                  <bdi>{nameOf(player)}</bdi>
                  {opponent && (
                    <small>
                      {" "}
                      against <bdi>{nameOf(opponent)}</bdi>
                    </small>
                  )}
                  {level && <small> at level {level}</small>}
                  {helped > 0 && <small className="aside">{helped} won with help</small>}
                  <Bar
                    parts={[
                      ["won", wins + helped],
                      ["drawn", draws],
                      ["lost", losses],
                    ]}
                  />
                </th>
                <td>{wins + helped}</td>
                <td>{draws}</td>
                <td>{losses}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {tallies.length > limit && (
        <Button className="quiet-button" onClick={() => setLimit(limit + 10 * firstRows)}>
          Show more
        </Button>
      )}
    </section>
  );
}

export function StatisticsScreen() {
  const { reply, error } = useCall("statistics", {}, useTabReturns());
  return (
    <Screen title="Statistics" tab="games" hasBackButton>
      {error && <p className="card problem">{error}</p>}
      {reply?.players.length === 0 && (
        <EmptyState icon="chart" title="Nothing to count yet">
          <p>Finish a game, and its result is counted here.</p>
        </EmptyState>
      )}
      {reply && (
        <div className="sections">
          <Results title="All games" who="Player" tallies={reply.players} />
          <Results title="Head to head" who="Players" tallies={reply.head_to_head} />
          <Results title="Against the computer" who="Player" tallies={reply.levels} />
        </div>
      )}
    </Screen>
  );
}
