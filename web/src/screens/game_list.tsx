// The saved games under their days. Only the rows in view exist, so that 10,000 scroll smoothly.

import {
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import type { GameQuery } from "../api/calls";
import { call } from "../api/client";
import type { GameList, SavedCard } from "../api/shapes";
import { showRefusal } from "../ui/toast";
import { dayInWords } from "../words";

export const gamesInAPage = 40;
/** In rem. The style sheet has the same heights. */
const headingHeight = 2.5;
const rowHeight = 5.5;
/** How far beyond the window rows are made, and in what steps that changes. */
const overscan = 16;

interface Props {
  query: GameQuery;
  /** The reply for the first page. */
  list: GameList;
  today: string;
  scroller: RefObject<HTMLElement>;
  row(game: SavedCard): ReactNode;
}

/** The part of the list that is near the window, in rem from its top. */
function useWindow(
  scroller: RefObject<HTMLElement>,
  element: RefObject<HTMLElement>,
): [number, number] {
  const [from, setFrom] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const measure = () => {
      const top = -(element.current?.getBoundingClientRect().top ?? 0) / rem;
      setFrom(rowHeight * Math.floor(top / rowHeight));
      setHeight(innerHeight / rem);
    };
    measure();
    const watched = new AbortController();
    // The scroller is an element above this one, so it has its reference only after this effect.
    queueMicrotask(() =>
      scroller.current?.addEventListener("scroll", measure, {
        passive: true,
        signal: watched.signal,
      }),
    );
    addEventListener("resize", measure, { signal: watched.signal });
    return () => watched.abort();
  }, [scroller, element]);
  return [from - overscan, from + height + overscan];
}

/** The pages of one search. Those that are `wanted` are fetched, and far ones are let go. */
function usePages(query: GameQuery, list: GameList, wanted: number[]): Map<number, SavedCard[]> {
  const pages = useMemo(() => new Map([[0, list.games]]), [list]);
  const [, setArrivals] = useState(0);
  const wantedText = wanted.join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: The query is that of `pages`, and the text stands for `wanted`.
  useEffect(() => {
    const stillWanted = new AbortController();
    for (const page of pages.keys()) {
      if (page > 0 && Math.abs(page - (wanted[0] ?? 0)) > 5) pages.delete(page);
    }
    for (const page of wanted.filter((each) => !pages.has(each))) {
      call(
        "games",
        { ...query, first: page * gamesInAPage, count: gamesInAPage },
        stillWanted.signal,
      ).then((reply) => {
        pages.set(page, reply.games);
        setArrivals((count) => count + 1);
      }, showRefusal);
    }
    return () => stillWanted.abort();
  }, [pages, wantedText]);
  return pages;
}

export function SavedGames({ query, list, today, scroller, row }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const [from, to] = useWindow(scroller, element);
  const { groups, height } = useMemo(() => {
    let [top, first] = [0, 0];
    const all = (list.groups ?? []).map(([day, count, isExact]) => {
      const group = { day, count, isExact, top, first };
      top += headingHeight + count * rowHeight;
      first += count;
      return group;
    });
    return { groups: all, height: top };
  }, [list]);

  const near = groups.filter(
    ({ top, count }) => top < to && top + headingHeight + count * rowHeight > from,
  );
  const places = near.map(({ top, first, count }) => {
    const start = Math.max(Math.floor((from - top - headingHeight) / rowHeight), 0);
    const end = Math.min(Math.ceil((to - top - headingHeight) / rowHeight), count);
    return Array.from({ length: Math.max(end - start, 0) }, (_, step) => first + start + step);
  });
  const last = Math.min(
    (places.flat().at(-1) ?? 0) + gamesInAPage / 2,
    Math.max(list.count - 1, 0),
  );
  const wanted = new Set([...places.flat(), last].map((place) => Math.floor(place / gamesInAPage)));
  const pages = usePages(query, list, [...wanted]);
  // Where no game has the very name that was typed, all are similar, and that needs no saying.
  const hasExact = groups[0]?.isExact;
  return (
    <div className="saved-games" ref={element} style={{ height: `${height}rem` }}>
      {near.map(({ day, isExact, top, first }, group) => (
        <section key={first} style={{ top: `${top}rem` }}>
          <h2 className="section">
            {dayInWords(day, today)}
            {hasExact && !isExact && <small>Similar names</small>}
          </h2>
          {places[group]?.map((place) => {
            const game = pages.get(Math.floor(place / gamesInAPage))?.[place % gamesInAPage];
            return (
              <div
                key={place}
                className="slot"
                style={{ top: `${headingHeight + (place - first) * rowHeight}rem` }}
              >
                {game ? row(game) : <div className="card game-row" />}
              </div>
            );
          })}
        </section>
      ))}
    </div>
  );
}
