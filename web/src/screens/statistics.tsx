// The Statistics screen: each player's results in total, against each other player, and against the
// computer.

import { useState } from "react";
import { useCall, useTabReturns } from "../api/client";
import type { Tally } from "../api/shapes";
import { Bar } from "../ui/charts";
import { Button } from "../ui/controls";
import { CountsTable } from "../ui/counts_table";
import { EmptyState, Screen } from "../ui/layouts";

const firstRows = 10;

function rowOf({ player, opponent, level, wins, assisted_wins: helped = 0, draws, losses }: Tally) {
  return {
    label: (
      <>
        <bdi>{player}</bdi>
        {opponent && (
          <small>
            {" "}
            against <bdi>{opponent}</bdi>
          </small>
        )}
        {level && <small> at level {level}</small>}
        {helped > 0 && <small className="aside">{helped} won with help</small>}
      </>
    ),
    bar: (
      <Bar
        parts={[
          ["won", wins + helped],
          ["drawn", draws],
          ["lost", losses],
        ]}
      />
    ),
    counts: [wins + helped, draws, losses],
  };
}

function Results({ title, who, tallies }: { title: string; who: string; tallies: Tally[] }) {
  const [limit, setLimit] = useState(firstRows);
  const wins = <span className="won">Wins</span>;
  const losses = <span className="lost">Losses</span>;
  return (
    <CountsTable
      title={title}
      headings={[who, wins, "Draws", losses]}
      rows={tallies.slice(0, limit).map(rowOf)}
    >
      {tallies.length > limit && (
        <Button className="quiet-button" onClick={() => setLimit(limit + 10 * firstRows)}>
          Show more
        </Button>
      )}
    </CountsTable>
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
