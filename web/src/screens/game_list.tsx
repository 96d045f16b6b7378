// The list of saved games, grouped by day. Only the rows near the viewport are rendered, so that
// 10,000 games scroll smoothly.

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
/** These heights are in rem, and must match those in styles/lists.css. */
const headingHeight = 2.5;
const rowHeight = 5.5;
/** Rows are rendered up to this many rem beyond the viewport. */
const overscan = 16;

interface Props {
  query: GameQuery;
  /** The program's reply for the first page of the query. */
  list: GameList;
  today: string;
  scroller: RefObject<HTMLElement>;
  row(game: SavedCard): ReactNode;
}

/** Returns the range of the list that is near the viewport, in rem from the top of the list. */
function useVisibleRange(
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
    const controller = new AbortController();
    // The scroller is an ancestor of this component, so React sets its ref only after this effect.
    queueMicrotask(() =>
      scroller.current?.addEventListener("scroll", measure, {
        passive: true,
        signal: controller.signal,
      }),
    );
    addEventListener("resize", measure, { signal: controller.signal });
    return () => controller.abort();
  }, [scroller, element]);
  return [from - overscan, from + height + overscan];
}

/** Returns the loaded pages of one search. It fetches the `wanted` pages and drops distant ones. */
function usePages(query: GameQuery, list: GameList, wanted: number[]): Map<number, SavedCard[]> {
  const pages = useMemo(() => new Map([[0, list.games]]), [list]);
  const [, setArrivals] = useState(0);
  const wantedText = wanted.join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `pages` changes with the query, and `wantedText` changes with `wanted`.
  useEffect(() => {
    const controller = new AbortController();
    for (const page of pages.keys()) {
      if (page > 0 && Math.abs(page - (wanted[0] ?? 0)) > 5) pages.delete(page);
    }
    for (const page of wanted.filter((each) => !pages.has(each))) {
      call(
        "games",
        { ...query, first: page * gamesInAPage, count: gamesInAPage },
        controller.signal,
      ).then((reply) => {
        pages.set(page, reply.games);
        setArrivals((count) => count + 1);
      }, showRefusal);
    }
    return () => controller.abort();
  }, [pages, wantedText]);
  return pages;
}

export function SavedGames({ query, list, today, scroller, row }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const [from, to] = useVisibleRange(scroller, element);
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
  const indexesByGroup = near.map(({ top, first, count }) => {
    const start = Math.max(Math.floor((from - top - headingHeight) / rowHeight), 0);
    const end = Math.min(Math.ceil((to - top - headingHeight) / rowHeight), count);
    return Array.from({ length: Math.max(end - start, 0) }, (_, step) => first + start + step);
  });
  const last = Math.min(
    (indexesByGroup.flat().at(-1) ?? 0) + gamesInAPage / 2,
    Math.max(list.count - 1, 0),
  );
  const wanted = new Set(
    [...indexesByGroup.flat(), last].map((index) => Math.floor(index / gamesInAPage)),
  );
  const pages = usePages(query, list, [...wanted]);
  // If no game matches the typed name exactly, the label "Similar names" would be on every group,
  // so it is left out.
  const hasExact = groups[0]?.isExact;
  return (
    <div className="saved-games" ref={element} style={{ height: `${height}rem` }}>
      {near.map(({ day, isExact, top, first }, group) => (
        <section key={first} style={{ top: `${top}rem` }}>
          <h2 className="section">
            {dayInWords(day, today)}
            {hasExact && !isExact && <small>Similar names</small>}
          </h2>
          {indexesByGroup[group]?.map((index) => {
            const game = pages.get(Math.floor(index / gamesInAPage))?.[index % gamesInAPage];
            return (
              <div
                key={index}
                className="slot"
                style={{ top: `${headingHeight + (index - first) * rowHeight}rem` }}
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
