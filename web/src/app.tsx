// The page: which screen each address opens.

import { Component, type ReactNode, useEffect } from "react";
import { connect, connection, useReturns } from "./api/client";
import type { Connection } from "./api/connection";
import { overview, refreshOverview } from "./api/overview";
import { friendsId } from "./game/current";
import { followHistory, parseAddress, route } from "./routing";
import { AnalysisScreen } from "./screens/analysis";
import { ExercisesScreen } from "./screens/exercises";
import { ExplanationScreen } from "./screens/explanation";
import { GameScreen, StraightToABoard } from "./screens/game";
import { GamesScreen } from "./screens/games";
import { Guest } from "./screens/guest";
import { HomeScreen } from "./screens/home";
import { LearnScreen } from "./screens/learn";
import { ProgressScreen } from "./screens/progress";
import { ReviewScreen } from "./screens/review";
import { SetUpScreen } from "./screens/set_up";
import { SettingsScreen } from "./screens/settings";
import { StatisticsScreen } from "./screens/statistics";
import { TurnScreen } from "./screens/turn";
import { seriesAt } from "./series";
import { prepareSound } from "./sound";
import { useStore } from "./store";
import { guardTaps, quickenTaps } from "./taps";
import { Failure, Logo } from "./ui/frames";
import { render } from "./ui/root";
import { Notices, showRefusal, Toast } from "./ui/toast";

/** The screens about a position, which a host's guest has too. */
const coachingScreens = new Map<string, () => ReactNode>([
  ["review", ReviewScreen],
  ["pos", AnalysisScreen],
  ["why", ExplanationScreen],
  ["set-up", SetUpScreen],
]);

const ownScreens = new Map<string, () => ReactNode>([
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
  const Coaching = coachingScreens.get(screen);
  if (Coaching) return <Coaching />;
  if (connection.kind === "guest") return <GameScreen id={friendsId} />;
  if (screen === "game") return <GameScreen id={subject} />;
  const series = seriesAt(address);
  if (series) return <ExercisesScreen series={series} />;
  const Own = ownScreens.get(screen) ?? HomeScreen;
  return <Own />;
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
      {known && (connection.kind === "guest" ? <Guest>{screen}</Guest> : screen)}
      <Toast />
    </>
  );
}

export function showPage(chosen: Connection): void {
  connect(chosen);
  followHistory(chosen.kind !== "guest");
  guardTaps();
  quickenTaps();
  prepareSound();
  render(<Page />);
}
