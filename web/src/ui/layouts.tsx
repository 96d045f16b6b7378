// The two main layouts and their shared parts. Screen is a scrolling page with the navigation tabs,
// and BoardScreen is a board with a panel beside or under it.

import { type CSSProperties, type ReactNode, type Ref, useEffect, useRef } from "react";
import { connection } from "../api/client";
import type { Colour, Step } from "../api/shapes";
import { type BoardProps, GameBoard } from "../board/board";
import { DiscFace, emptyBoard, Picture } from "../board/picture";
import { useKeys } from "../keys";
import { tabAlert } from "../notices";
import { goBack, redirect, route } from "../routing";
import { useStore } from "../store";
import { capitalised } from "../words";
import { Button, IconButton, PageLink, Spinner } from "./controls";
import { Icon, type IconName } from "./icon";

const tabs: [string, IconName, string][] = [
  ["", "play", "Play"],
  ["learn", "learn", "Learn"],
  ["games", "games", "Games"],
  ["pos=", "analyse", "Analyse"],
];

/**
 * The screen's heading. It also sets the title of the browser's tab, and takes the focus so that a
 * screen reader announces the new screen.
 */
export function Title({
  text,
  wideText,
  isHidden,
}: {
  text: string;
  wideText?: string;
  isHidden?: boolean;
}) {
  const element = useRef<HTMLHeadingElement>(null);
  const call = useStore(tabAlert);
  useEffect(() => {
    const title = text === "Connect Four" ? text : `${text} · Connect Four`;
    document.title = call ? `● ${call} · ${title}` : title;
  }, [text, call]);
  useEffect(() => {
    if (route.value.screenId > 1) element.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={element} tabIndex={-1} className={isHidden ? "visually-hidden" : undefined}>
      <span>{text}</span>
      {wideText && <span className="wide-title">{wideText}</span>}
    </h1>
  );
}

export function Logo() {
  return (
    <span className="logo" aria-hidden="true">
      <i />
      <i />
      <i />
      <i />
    </span>
  );
}

/** A layout with one card in the middle of the window, for a user who is not in a game yet. */
export function Welcome({ words, children }: { words: string; children: ReactNode }) {
  return (
    <main className="welcome">
      <div className="card">
        <Logo />
        <Title text="Connect Four" />
        <p>{words}</p>
        {children}
      </div>
    </main>
  );
}

interface ScreenProps {
  title: string;
  /** The title to show on a desktop, where the sidebar already says "Connect Four". */
  wideTitle?: string;
  /** The address of the tab that the screen belongs to. */
  tab: string;
  /** True for a screen that is opened from a tab's main screen. */
  hasBackButton?: boolean;
  tools?: ReactNode;
  className?: string;
  scroller?: Ref<HTMLElement>;
  children: ReactNode;
}

export function Screen({
  title,
  wideTitle,
  tab,
  hasBackButton,
  tools,
  className = "",
  scroller,
  children,
}: ScreenProps) {
  const { address } = route.value;
  const back = () => goBack(tab === address ? "" : tab);
  useKeys({ Escape: hasBackButton && back });
  return (
    <div className="screen">
      <main ref={scroller}>
        <div className={`content ${className}`}>
          <header>
            {hasBackButton && <IconButton icon="back" label="Back" onClick={back} />}
            <Title text={title} wideText={wideTitle} />
            {tools}
          </header>
          {children}
        </div>
      </main>
      {connection.kind !== "guest" && (
        <nav aria-label="Sections">
          <p className="brand">
            <Logo />
            Connect Four
          </p>
          {tabs.map(([to, icon, label]) => (
            <PageLink
              key={to}
              to={to}
              isCurrent={to === address}
              className={to === tab ? "chosen" : undefined}
            >
              <Icon name={icon} />
              {label}
            </PageLink>
          ))}
          <PageLink
            to="settings"
            isCurrent={address === "settings"}
            className={tab === "settings" ? "last chosen" : "last"}
          >
            <Icon name="settings" />
            Settings
          </PageLink>
        </nav>
      )}
    </div>
  );
}

interface BoardScreenProps {
  title: string;
  /** The address that the Back button leads to if the page was opened at this screen. */
  parent?: string;
  /** Replaces the Back button's usual action, which is to go to the previous screen. */
  onBack?(): void;
  /** How much of a review or a lesson is done, from 0 to 1. It is shown in place of the title. */
  progress?: number;
  tools?: ReactNode;
  /** The content above the board, which is the players' cards. */
  above?: ReactNode;
  /** While this is undefined, an empty board is shown. */
  board?: BoardProps;
  children?: ReactNode;
  /** The main buttons, which always stay in view and in the same place. */
  actions?: ReactNode;
  className?: string;
  /** How double taps on the board are treated. See ignoreDoubleTaps(). */
  taps?: "once" | "slow" | "off";
}

export function BoardScreen(props: BoardScreenProps) {
  const { title, parent = "", progress, board, className = "", taps = "once" } = props;
  const { columns, rows } = board?.board ?? emptyBoard;
  const leave = props.onBack ?? (() => goBack(parent));
  useKeys({ Escape: leave });
  const shape = { "--shape": (columns + 0.28) / (rows + 0.28) } as CSSProperties;
  const kinds = `${board?.verdicts ? "has-verdicts" : ""} ${board?.showsRowNumbers ? "has-rows" : ""}`;
  return (
    <main className={`board-screen ${className} ${kinds}`} style={shape}>
      <header>
        <IconButton icon={progress === undefined ? "back" : "close"} label="Back" onClick={leave} />
        <Title text={title} isHidden={progress !== undefined} />
        {progress !== undefined && <progress value={progress} aria-label={title} />}
        {props.tools}
      </header>
      {props.above}
      <div className="stage" data-taps={taps === "off" ? undefined : taps}>
        {board ? (
          <GameBoard {...board} />
        ) : (
          <div className="board">
            <Picture board={emptyBoard} />
          </div>
        )}
      </div>
      <div className="panel">{props.children}</div>
      <div className="actions" data-taps="once">
        {props.actions}
      </div>
    </main>
  );
}

interface StepCardProps {
  step?: Pick<Step, "heading" | "text"> & Partial<Step>;
  /** The text to show beside a spinner until the step has arrived. */
  waiting?: string;
  /** The colour that the user plays. */
  you?: Colour;
  children?: ReactNode;
}

/** The card with a step's text. A screen reader reads it out whenever it changes. */
export function StepCard({ step, waiting = "Thinking…", you, children }: StepCardProps) {
  const icon = { right: "check", wrong: "close" }[step?.tone as string] as IconName | undefined;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A long text needs the focus to be scrolled by keyboard.
    <div className={`step-card ${step?.tone ?? ""}`} role="status" tabIndex={0}>
      {!step && <Spinner>{waiting}</Spinner>}
      {step?.heading && (
        <h2>
          {icon && <Icon name={icon} />}
          <span>{step.heading}</span>
          {you && (
            <small>
              <DiscFace colour={you} />
              You are {capitalised(you)}
            </small>
          )}
        </h2>
      )}
      {step?.text && <p>{step.text}</p>}
      {step?.rule && (
        <p className="rule">
          <b>Next time:</b> {step.rule}
        </p>
      )}
      {children}
    </div>
  );
}

export function EmptyState({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <span className="badge">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface FailureProps {
  title: string;
  reason: string;
  action?: { label: string; run(): void };
}

/** An error screen, which takes the place of a screen that can't be shown. */
export function Failure({ title, reason, action }: FailureProps) {
  const { label, run } = action ?? { label: "Go to the start", run: () => redirect("") };
  return (
    <Screen title="Connect Four" tab="">
      <EmptyState icon="why" title={title}>
        <p role="alert">{reason}</p>
        <Button className="button primary" onClick={run}>
          {label}
        </Button>
      </EmptyState>
    </Screen>
  );
}
