// The Games screen, where games in progress and saved games are searched, opened, named and
// deleted.

import { memo, useLayoutEffect, useRef, useState } from "react";
import type { GameQuery } from "../api/calls";
import { call, useCall, useTabReturns } from "../api/client";
import { useOverview } from "../api/overview";
import type { OpenCard, SavedCard, Side } from "../api/shapes";
import { Picture } from "../board/picture";
import { addressOfOpen, startGame } from "../game/current";
import { NamesSheet } from "../game/names";
import { RemoteGameRow, useRemoteGames } from "../game/remote_game_row";
import { isOpen, type RemoteGame, updateRemoteGame } from "../game/remote_games";
import { serverKind } from "../room/requests";
import { addressOf, go, route, updateRoute, useRoute } from "../routing";
import { fullAddress } from "../sharing";
import { Button, IconButton } from "../ui/controls";
import { Icon } from "../ui/icon";
import { EmptyState, Screen } from "../ui/layouts";
import { LinkBox, ShareSheet } from "../ui/share";
import { Menu, Sheet } from "../ui/sheet";
import { showRefusal, showToast } from "../ui/toast";
import { countOf, gameTitle, sides, turnInWords, wholeLevel } from "../words";
import { gamesInAPage, SavedGames } from "./game_list";
import { playTheComputer } from "./home";
import { transferItems } from "./transfer";

type Listed = SavedCard | OpenCard;
type Place = GameQuery & { scrolled?: number };
type Chosen = { game: Listed; sheet: "menu" | "names" | "share" };

function handleOf(game: Listed) {
  return "id" in game ? { id: game.id } : { record: game.record };
}

function detailsOf(game: Listed): string {
  const level = sides.map((side) => game.players[side].level).find(Boolean);
  const isUnsaved = "id" in game && game.ending !== "unfinished";
  const details = [
    isUnsaved && "Not saved yet",
    game.ending === "unfinished" && ("id" in game ? turnInWords(game) : "Unfinished"),
    level && `Level ${wholeLevel(level)}`,
    (!level || game.ending !== "unfinished") && countOf(game.board.discs.length, "move"),
  ];
  return details.filter(Boolean).join(" · ");
}

function open(game: Listed): void {
  const scrolled = document.querySelector("main")?.scrollTop;
  updateRoute({ place: { ...(route.value.place as Place), scrolled } });
  if ("id" in game) go(addressOfOpen(game));
  else startGame({ record: game.record }).catch(showRefusal);
}

const Row = memo(({ game, onChoose }: { game: Listed; onChoose(chosen: Chosen): void }) => (
  <div className="card game-row">
    <Button className="row" onClick={() => open(game)}>
      <Picture board={game.board} players={game.players} />
      <span className="lines">
        <b>{gameTitle(game)}</b> <small>{detailsOf(game)}</small>
      </span>
      {"time" in game && <small className="time">{game.time.slice(0, 12)}</small>}
    </Button>
    <IconButton
      icon="more"
      label={`More for: ${gameTitle(game)}`}
      onClick={() => onChoose({ game, sheet: "menu" })}
    />
  </div>
));

function GameSheets({
  game,
  sheet,
  onChoose,
  onChange,
}: Chosen & { onChoose(chosen?: Chosen): void; onChange(): void }) {
  const close = () => onChoose();
  async function remove(): Promise<void> {
    const removed = await call("remove", handleOf(game)).finally(onChange);
    const undo = () => call("restore", removed).then(onChange, showRefusal);
    showToast("The game is deleted.", { label: "Undo", run: undo });
  }
  async function rename(names: Record<Side, string>): Promise<void> {
    const { id, version } = await ("id" in game
      ? call("game", { id: game.id })
      : call("start", { record: game.record }));
    const { problem } = await call("command", { id, version, kind: "rename", names });
    if (problem) showToast(problem);
    onChange();
  }
  if (sheet === "names")
    return <NamesSheet players={game.players} onName={rename} onClose={close} />;
  if (sheet === "share") return <ShareSheet card={game} onClose={close} />;
  const isOver = game.ending !== "unfinished" && game.board.moves !== "";
  return (
    <Menu
      title={gameTitle(game)}
      onClose={close}
      items={[
        isOver && {
          icon: "learn",
          label: "Review",
          run: () => go(addressOf("review", game.link)),
        },
        !("code" in game) && {
          icon: "person",
          label: "Names",
          run: () => onChoose({ game, sheet: "names" }),
        },
        { icon: "link", label: "Share", run: () => onChoose({ game, sheet: "share" }) },
        {
          icon: "trash",
          label: "Delete",
          isDangerous: true,
          run: () => remove().catch(showRefusal),
        },
      ]}
    />
  );
}

/** A row for a remote game. Taking it off the list does not end the game or disable its link. */
function RemoteGameEntry({ game }: { game: RemoteGame }) {
  const [isChosen, setChosen] = useState(false);
  const title = game.isInvitation ? "Your invitation" : gameTitle(game.card);
  function remove(): void {
    updateRemoteGame(game.address, { isLeft: true });
    const undo = () => updateRemoteGame(game.address, { isLeft: false });
    showToast("The game is off the list.", { label: "Undo", run: undo });
  }
  return (
    <div className="card game-row">
      <RemoteGameRow game={game} />
      <IconButton icon="more" label={`More for: ${title}`} onClick={() => setChosen(true)} />
      {isChosen && (
        <Sheet title={title} onClose={() => setChosen(false)}>
          {serverKind !== "owner" && <LinkBox url={fullAddress(game.address)} />}
          <Button icon="trash" onClick={remove}>
            Take it off the list
          </Button>
        </Sheet>
      )}
    </div>
  );
}

function Filters({
  query,
  onChange,
}: {
  query: GameQuery;
  onChange(changed: Partial<GameQuery>): void;
}) {
  return (
    <search className="filters">
      <label className="search">
        <Icon name="analyse" />
        <input
          type="search"
          aria-label="Search"
          placeholder="Name or date"
          autoComplete="off"
          maxLength={200}
          value={query.words}
          onChange={({ target }) => onChange({ words: target.value })}
        />
      </label>
      <label className={query.day ? "day" : "day unset"}>
        <input
          type="date"
          aria-label="Date"
          max="9999-12-31"
          value={query.day}
          onChange={({ target }) => onChange({ day: target.value })}
        />
        <span aria-hidden="true">
          <Icon name="calendar" />
          Any date
        </span>
      </label>
    </search>
  );
}

export function GamesScreen() {
  const { today } = useOverview();
  const { words = "", winnersOnly = false, day = "", scrolled = 0 } = useRoute<Place>().place ?? {};
  // While a year is being typed, the date field reports it as 0002, then 0020, then 0201.
  const completeDay = day.startsWith("0") ? "" : day;
  const query = { words, winnersOnly: winnersOnly && words !== "", day: completeDay };
  const [changes, setChanges] = useState(0);
  const asked = useCall(
    "games",
    { ...query, first: 0, count: gamesInAPage },
    useTabReturns() + changes,
  );
  const [chosen, setChosen] = useState<Chosen>();
  const [showsMenu, setShowsMenu] = useState(false);
  const scroller = useRef<HTMLElement>(null);
  const allRemote = useRemoteGames().filter(isOpen);
  const list = asked.latest;
  const hasList = list !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: The scroll position is restored only when the list first arrives.
  useLayoutEffect(() => void scroller.current?.scrollTo(0, scrolled), [hasList]);

  const refresh = () => setChanges((count) => count + 1);
  const filter = (changed: Partial<GameQuery>) =>
    updateRoute({ place: { words, winnersOnly, day, ...changed } });
  const isFiltered = words !== "" || completeDay !== "";
  const remote = allRemote.filter(
    ({ card }) =>
      completeDay === "" && gameTitle(card).toLowerCase().includes(words.trim().toLowerCase()),
  );
  const inProgress = (list?.inProgress ?? []).filter(
    ({ code }) => !allRemote.some(({ address }) => address === code),
  );
  const count = (list?.count ?? 0) + inProgress.length + remote.length;
  const hasGames = count > 0 || isFiltered || !asked.reply;
  const problem = asked.error ?? list?.problem;
  return (
    <Screen
      title="Games"
      tab="games"
      className="games"
      scroller={scroller}
      tools={
        <>
          {hasGames && (
            <Button className="chip" icon="chart" onClick={() => go("statistics")}>
              Statistics
            </Button>
          )}
          <IconButton icon="more" label="Export or import" onClick={() => setShowsMenu(true)} />
        </>
      }
    >
      {hasGames && <Filters query={{ ...query, day }} onChange={filter} />}
      <div className={isFiltered ? "chips found" : "visually-hidden"}>
        <span role="status">{list && countOf(count, "game")}</span>
        {words !== "" && (
          <Button
            className="chip"
            icon={winnersOnly ? "check" : undefined}
            aria-pressed={winnersOnly}
            onClick={() => filter({ winnersOnly: !winnersOnly })}
          >
            Wins only
          </Button>
        )}
        {isFiltered && (
          <Button
            className="quiet-button"
            onClick={() => filter({ words: "", day: "", winnersOnly: false })}
          >
            Clear
          </Button>
        )}
      </div>
      {problem && <p className="card problem">{problem}</p>}
      {list && count === 0 && (
        <EmptyState
          icon={isFiltered ? "analyse" : "games"}
          title={isFiltered ? "No game matches" : "No games yet"}
        >
          <p>
            {isFiltered
              ? "Try part of a name, or a name and a year."
              : "The games that you play are kept here."}
          </p>
          {!isFiltered && (
            <Button className="button primary" onClick={playTheComputer}>
              Play the computer
            </Button>
          )}
        </EmptyState>
      )}
      {inProgress.length + remote.length > 0 && (
        <section className="in-progress">
          <h2 className="section">In progress</h2>
          {remote.map((game) => (
            <RemoteGameEntry key={game.address} game={game} />
          ))}
          {inProgress.map((game) => (
            <Row key={game.id} game={game} onChoose={setChosen} />
          ))}
        </section>
      )}
      {list && (
        <SavedGames
          query={query}
          list={list}
          today={today}
          scroller={scroller}
          row={(game) => <Row game={game} onChoose={setChosen} />}
        />
      )}
      {chosen && <GameSheets {...chosen} onChoose={setChosen} onChange={refresh} />}
      {showsMenu && (
        <Menu
          title="Export or import"
          onClose={() => setShowsMenu(false)}
          items={transferItems(refresh)}
        />
      )}
    </Screen>
  );
}
