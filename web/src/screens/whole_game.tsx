// The view of a review that shows every move, a graph of the winning chances, and each side's
// accuracy.

import { useState } from "react";
import { connection } from "../api/client";
import type { Link, Review } from "../api/shapes";
import { fills } from "../board/geometry";
import { DiscFace } from "../board/picture";
import { startGame } from "../game/current";
import { addressOf, go, linkAt, updateRoute } from "../routing";
import { Button, IconButton } from "../ui/controls";
import { BoardScreen, StepCard } from "../ui/layouts";
import { Moves } from "../ui/moves";
import { ShareSheet } from "../ui/share";
import { Menu } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { capitalised, nameIn, otherSide, sides } from "../words";

interface Props {
  review: Review;
  link: Link;
  /** The number of moves that are shown on the board. */
  count: number;
}

/** Returns the address of the list of games. The guest page lists them on its home screen. */
export const gamesAddress = () => (connection.kind === "guest" ? "" : "games");

/**
 * Draws the first player's winning chance as an area in their colour. An invisible slider over the
 * graph selects the move.
 */
function Graph({ review, count, onShow }: Omit<Props, "link"> & { onShow(count: number): void }) {
  const { players, places, facts } = review;
  const chances = [0.5, ...facts.moves.map(({ chance }) => chance)];
  const last = chances.length - 1;
  const heightAt = (index: number) => 100 * (1 - (chances[index] ?? 0.5));
  const edge = chances.map((_, index) => `${index} ${heightAt(index)}`).join("L");
  const chance = Math.round(100 * (chances[count] ?? 0.5));
  return (
    <figure className="graph">
      <small aria-hidden="true">Who is ahead</small>
      <div className="plot">
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          <rect width={last} height="100" fill={fills[players.second.colour]} />
          <path d={`M0 100L${edge}V100Z`} fill={fills[players.first.colour]} />
          <path d={`M0 50H${last}`} className="even" />
        </svg>
        {places.map(
          ({ isMistake }, index) =>
            isMistake && (
              <i
                key={index}
                style={{ left: `${(100 * index) / last}%`, top: `${10 + 0.8 * heightAt(index)}%` }}
              />
            ),
        )}
        <span className="cursor" style={{ left: `${(100 * count) / last}%` }} />
        <input
          type="range"
          min={0}
          max={last}
          value={count}
          aria-label="Move"
          aria-valuetext={`After move ${count}: ${players.first.name} has a chance of ${chance}%`}
          onChange={({ target }) => onShow(Number(target.value))}
        />
      </div>
      <figcaption>
        <span>Accuracy</span>
        {sides.map(
          (side) =>
            facts.accuracy[side] !== null && (
              <span key={side}>
                <DiscFace colour={players[side].colour} />
                <bdi>
                  {players[side].level ? players[side].name : capitalised(nameIn(players, side))}
                </bdi>
                <b>{facts.accuracy[side]}%</b>
              </span>
            ),
        )}
      </figcaption>
    </figure>
  );
}

export function WholeGame({ review, link, count }: Props) {
  const { places, players, board } = review;
  const [sheet, setSheet] = useState<"menu" | "share">();
  const { step, verdicts, isMistake } = places[count] as Review["places"][number];
  const show = (move: number) => updateRoute({ address: addressOf("review", link, { move }) });
  const earlier = count > 0 && (() => show(count - 1));
  const later = count < places.length - 1 && (() => show(count + 1));
  const mistakes = places.flatMap((place, number) => (place.isMistake ? [number] : []));
  const nextMistake = mistakes.find((number) => number > count) ?? mistakes[0];
  const here = linkAt(link, board.moves.slice(0, count));
  const isUnfinished = verdicts !== undefined || board.turn !== null;
  const plainHeading = count === 0 ? "The start" : `After move ${count}`;
  const other = otherSide(review.learner);
  return (
    <BoardScreen
      title="Whole game"
      parent={gamesAddress()}
      className="whole-game"
      tools={
        <>
          <Button
            className="quiet-button"
            onClick={() => updateRoute({ address: addressOf("review", link) })}
          >
            Short review
          </Button>
          {connection.kind !== "guest" && (
            <IconButton icon="more" label="More" onClick={() => setSheet("menu")} />
          )}
        </>
      }
      board={{ board: step.board, players, verdicts: verdicts ?? [] }}
      actions={
        <div className="buttons">
          <IconButton
            className="button narrow"
            icon="back"
            label="Earlier move"
            data-repeats
            isDisabled={!earlier}
            onClick={earlier || undefined}
          />
          <Button
            className="button primary"
            data-repeats
            isDisabled={nextMistake === undefined}
            onClick={() => show(nextMistake ?? 0)}
          >
            {mistakes.length === 0 ? "No mistakes" : "Next mistake"}
          </Button>
          <IconButton
            className="button narrow"
            icon="forward"
            label="Later move"
            data-repeats
            isDisabled={!later}
            onClick={later || undefined}
          />
        </div>
      }
    >
      {review.facts.moves.length > 0 && <Graph review={review} count={count} onShow={show} />}
      <StepCard
        step={{
          ...step,
          heading: step.heading
            ? `Move ${count + 1}: ${isMistake ? "a mistake" : "a slip"} by ${nameIn(players, step.board.turn ?? "first")}`
            : plainHeading,
          tone: isMistake ? "wrong" : "plain",
        }}
      />
      <Moves
        moves={board.moves}
        players={players}
        shown={count}
        mistakes={mistakes.map((index) => index + 1)}
        onShow={show}
      />
      {sheet === "share" && <ShareSheet card={review} onClose={() => setSheet(undefined)} />}
      {sheet === "menu" && (
        <Menu
          title="From here"
          onClose={() => setSheet(undefined)}
          items={[
            isUnfinished && {
              icon: "why",
              label: "Who can win, and why",
              run: () => go(addressOf("why", here)),
            },
            {
              icon: "analyse",
              label: "Analyse this position",
              run: () => go(addressOf("pos", here), { lines: [board.moves], current: 0 }),
            },
            isUnfinished && {
              icon: "play",
              label: "Play on against the computer",
              run: () => startGame({ from: here }).catch(showRefusal),
            },
            !players[other].level && {
              icon: "person",
              label: `Review for ${players[other].name}`,
              run: () => go(addressOf("review", link, { you: other })),
            },
            { icon: "link", label: "Share", run: () => setSheet("share") },
          ]}
        />
      )}
    </BoardScreen>
  );
}
