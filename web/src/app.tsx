// The root of the page, which chooses the screen for each address.

import { Component, type ReactNode, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { connect, connection, useTabReturns } from "./api/client";
import type { Connection } from "./api/connection";
import { overview, refreshOverview } from "./api/overview";
import { watchForAttention } from "./room/attention";
import { resumeFollowing } from "./room/following";
import { serverKind } from "./room/requests";
import { followHistory, parseAddress, route } from "./routing";
import { AnalysisScreen } from "./screens/analysis";
import { ExercisesScreen } from "./screens/exercises";
import { ExplanationScreen } from "./screens/explanation";
import { GameScreen, PlayRedirect } from "./screens/game";
import { GamesScreen } from "./screens/games";
import { GuestHome } from "./screens/guest";
import { HomeScreen } from "./screens/home";
import { LearnScreen } from "./screens/learn";
import { LinkGameScreen } from "./screens/link_game";
import { ProgressScreen } from "./screens/progress";
import { ReviewScreen } from "./screens/review";
import { RoomScreen } from "./screens/room";
import { SetUpScreen } from "./screens/set_up";
import { SettingsScreen } from "./screens/settings";
import { StatisticsScreen } from "./screens/statistics";
import { seriesAt } from "./series";
import { prepareSound } from "./sound";
import { useStore } from "./store";
import { ignoreDoubleTaps, speedUpColumnTaps } from "./taps";
import { Failure, Logo } from "./ui/layouts";
import { Notices, showRefusal, Toast } from "./ui/toast";

const screens = new Map<string, () => ReactNode>([
  ["review", ReviewScreen],
  ["pos", AnalysisScreen],
  ["why", ExplanationScreen],
  ["set-up", SetUpScreen],
  ["play", PlayRedirect],
  ["turn", LinkGameScreen],
  ["learn", LearnScreen],
  ["progress", ProgressScreen],
  ["games", GamesScreen],
  ["statistics", StatisticsScreen],
  ["settings", SettingsScreen],
]);

function screenAt(address: string): ReactNode {
  const { screen, subject } = parseAddress(address);
  // An address that could be a room's code opens that room, unless it is the name of a screen.
  const room = serverKind && /^([\w.-]|%20)+$/.test(address) && <RoomScreen code={address} />;
  if (connection.kind === "guest") {
    return room || (screen === "review" ? <ReviewScreen /> : <GuestHome />);
  }
  if (screen === "game") return <GameScreen id={subject} />;
  const series = seriesAt(address);
  if (series) return <ExercisesScreen series={series} />;
  const Named = screens.get(screen);
  return Named ? <Named /> : room || <HomeScreen />;
}

/**
 * Shows a message and a way to the home screen if a screen throws. That can happen when another
 * release has left state in the history that this release can't read.
 */
class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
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
  const { address, screenId } = useStore(route);
  const known = useStore(overview);
  const tabReturns = useTabReturns();
  // biome-ignore lint/correctness/useExhaustiveDependencies: Another screen or tab may have changed the overview.
  useEffect(() => void refreshOverview().catch(showRefusal), [screenId, tabReturns]);
  useEffect(() => {
    document.documentElement.classList.toggle("motion-off", known?.settings.animates === false);
  }, [known]);
  const screen = <ErrorBoundary key={screenId}>{screenAt(address)}</ErrorBoundary>;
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
  resumeFollowing();
  ignoreDoubleTaps();
  speedUpColumnTaps();
  prepareSound();
  const container = Object.assign(document.createElement("div"), { id: "page" });
  createRoot(document.body.appendChild(container)).render(<Page />);
}
