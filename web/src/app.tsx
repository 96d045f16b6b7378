// The page: which screen each address opens.

import { Component, type ReactNode, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { connect, connection, useReturns } from "./api/client";
import type { Connection } from "./api/connection";
import { overview, refreshOverview } from "./api/overview";
import { watchForAttention } from "./room/attention";
import { followAgain } from "./room/current";
import { visitor } from "./room/line";
import { followHistory, parseAddress, route } from "./routing";
import { AnalysisScreen } from "./screens/analysis";
import { ExercisesScreen } from "./screens/exercises";
import { ExplanationScreen } from "./screens/explanation";
import { GameScreen, StraightToABoard } from "./screens/game";
import { GamesScreen } from "./screens/games";
import { GuestsHome } from "./screens/guest";
import { HomeScreen } from "./screens/home";
import { LearnScreen } from "./screens/learn";
import { ProgressScreen } from "./screens/progress";
import { ReviewScreen } from "./screens/review";
import { RoomScreen } from "./screens/room";
import { SetUpScreen } from "./screens/set_up";
import { SettingsScreen } from "./screens/settings";
import { StatisticsScreen } from "./screens/statistics";
import { TurnScreen } from "./screens/turn";
import { seriesAt } from "./series";
import { prepareSound } from "./sound";
import { useStore } from "./store";
import { guardTaps, quickenTaps } from "./taps";
import { Failure, Logo } from "./ui/frames";
import { Notices, showRefusal, Toast } from "./ui/toast";

const screens = new Map<string, () => ReactNode>([
  ["review", ReviewScreen],
  ["pos", AnalysisScreen],
  ["why", ExplanationScreen],
  ["set-up", SetUpScreen],
  ["play", StraightToABoard],
  ["turn", TurnScreen],
  ["learn", LearnScreen],
  ["progress", ProgressScreen],
  ["games", GamesScreen],
  ["statistics", StatisticsScreen],
  ["settings", SettingsScreen],
]);

function screenAt(address: string): ReactNode {
  const { screen, subject } = parseAddress(address);
  // Any address that could be a code, and names no screen, is an invitation.
  const room = visitor && /^([\w.-]|%20)+$/.test(address) && <RoomScreen code={address} />;
  if (connection.kind === "guest") {
    return room || (screen === "review" ? <ReviewScreen /> : <GuestsHome />);
  }
  if (screen === "game") return <GameScreen id={subject} />;
  const series = seriesAt(address);
  if (series) return <ExercisesScreen series={series} />;
  const Named = screens.get(screen);
  return Named ? <Named /> : room || <HomeScreen />;
}

/** A screen that fails, as on a place that another version left in the history, leaves a way on. */
class Visit extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  componentDidCatch(error: unknown) {
    reportError(error);
  }

  render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Failure
        title="This screen can't be shown"
        reason="Your games and your progress are not affected."
      />
    );
  }
}

function Page() {
  const { address, visit } = useStore(route);
  const known = useStore(overview);
  const returns = useReturns();
  // biome-ignore lint/correctness/useExhaustiveDependencies: Another screen or tab may have changed it.
  useEffect(() => void refreshOverview().catch(showRefusal), [visit, returns]);
  useEffect(() => {
    document.documentElement.classList.toggle("still", known?.settings.animates === false);
  }, [known]);
  const screen = <Visit key={visit}>{screenAt(address)}</Visit>;
  return (
    <>
      <Notices />
      {!known && (
        <div className="starting">
          <Logo />
        </div>
      )}
      {known && screen}
      <Toast />
    </>
  );
}

export function showPage(chosen: Connection): void {
  connect(chosen);
  followHistory();
  watchForAttention();
  followAgain();
  guardTaps();
  quickenTaps();
  prepareSound();
  const container = Object.assign(document.createElement("div"), { id: "page" });
  createRoot(document.body.appendChild(container)).render(<Page />);
}
