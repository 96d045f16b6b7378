// Every move of a reviewed game, with the graph of the chances and each side's accuracy.

import { useState } from "react";
import { connection } from "../api/client";
import type { Link, Review } from "../api/shapes";
import { fills } from "../board/geometry";
import { DiscFace } from "../board/picture";
import { startGame } from "../game/current";
import { addressOf, go, linkAt, stay } from "../routing";
import { Button, IconButton } from "../ui/controls";
import { BoardScreen, Words } from "../ui/frames";
import { Moves } from "../ui/moves";
import { ShareSheet } from "../ui/share";
import { Menu } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { capitalised, nameIn, otherSide, sides } from "../words";

interface Props {
  review: Review;
  link: Link;
  /** How many moves are on the board. */
  count: number;
}

/** A page that has only rooms lists its games on its first screen. */
export const gamesAddress = () => (connection.kind === "guest" ? "" : "games");

/** The first player's colour rises with their chance. A slider over it chooses the move. */
function Graph({ review, count, onShow }: Omit<Props, "link"> & { onShow(count: number): void }) {
  const { players, places, facts } = review;
  const chances = [0.5, ...facts.moves.map(({ chance }) => chance)];
  const last = chances.length - 1;
  const heightAt = (place: number) => 100 * (1 - (chances[place] ?? 0.5));
  const edge = chances.map((_, place) => `${place} ${heightAt(place)}`).join("L");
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
          ({ isMistake }, place) =>
            isMistake && (
              <i
                key={place}
                style={{ left: `${(100 * place) / last}%`, top: `${10 + 0.8 * heightAt(place)}%` }}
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
  const show = (move: number) => stay({ address: addressOf("review", link, { move }) });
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
            onClick={() => stay({ address: addressOf("review", link) })}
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
            isOff={!earlier}
            onClick={earlier || undefined}
          />
          <Button
            className="button primary"
            data-repeats
            isOff={nextMistake === undefined}
            onClick={() => show(nextMistake ?? 0)}
          >
            {mistakes.length === 0 ? "No mistakes" : "Next mistake"}
          </Button>
          <IconButton
            className="button narrow"
            icon="forward"
            label="Later move"
            data-repeats
            isOff={!later}
            onClick={later || undefined}
          />
        </div>
      }
    >
      {review.facts.moves.length > 0 && <Graph review={review} count={count} onShow={show} />}
      <Words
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
        mistakes={mistakes.map((place) => place + 1)}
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
