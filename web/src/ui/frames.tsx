// The two layouts: a screen to browse, with the tabs; and a board with a panel beside or under it.

import { type CSSProperties, type ReactNode, type Ref, useEffect, useRef } from "react";
import { connection } from "../api/client";
import type { Colour, Step } from "../api/shapes";
import { type BoardProps, GameBoard } from "../board/board";
import { DiscFace, emptyBoard, Picture } from "../board/picture";
import { useKeys } from "../keys";
import { calling } from "../notices";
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

/** It names the browser's tab too, and takes the focus so that a screen reader tells of the screen. */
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
  const call = useStore(calling);
  useEffect(() => {
    const title = text === "Connect Four" ? text : `${text} · Connect Four`;
    document.title = call ? `● ${call} · ${title}` : title;
  }, [text, call]);
  useEffect(() => {
    if (route.value.visit > 1) element.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={element} tabIndex={-1} className={isHidden ? "unseen" : undefined}>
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

/** One card in the middle of the window, for a page that is not in a game yet. */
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
  /** The title on a desktop, where the tabs have the game's name over them. */
  wideTitle?: string;
  /** The address of the tab that the screen belongs to. */
  tab: string;
  /** The screen lies under its tab, and has a way back. */
  isInner?: boolean;
  tools?: ReactNode;
  className?: string;
  scroller?: Ref<HTMLElement>;
  children: ReactNode;
}

export function Screen({
  title,
  wideTitle,
  tab,
  isInner,
  tools,
  className = "",
  scroller,
  children,
}: ScreenProps) {
  const { address } = route.value;
  const back = () => goBack(tab === address ? "" : tab);
  useKeys({ Escape: isInner && back });
  return (
    <div className="screen">
      <main ref={scroller}>
        <div className={`content ${className}`}>
          <header>
            {isInner && <IconButton icon="back" label="Back" onClick={back} />}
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
  /** Where Back leads if the page was opened at this screen. */
  parent?: string;
  /** What Back does, in place of going to the screen before. */
  onBack?(): void;
  /** In place of the title: how much of a review or a lesson is done, from 0 to 1. */
  progress?: number;
  tools?: ReactNode;
  /** The players' cards. */
  above?: ReactNode;
  /** Until it comes, an empty board stands in. */
  board?: BoardProps;
  children?: ReactNode;
  /** What can be done. It is always in view, and in the same place. */
  actions?: ReactNode;
  className?: string;
  /** See guardTaps(). */
  taps?: "once" | "slow" | "off";
}

export function BoardScreen(props: BoardScreenProps) {
  const { title, parent = "", progress, board, className = "", taps = "once" } = props;
  const { columns, rows } = board?.board ?? emptyBoard;
  const leave = props.onBack ?? (() => goBack(parent));
  useKeys({ Escape: leave });
  const shape = { "--shape": (columns + 0.28) / (rows + 0.28) } as CSSProperties;
  const kinds = `${board?.verdicts ? "has-verdicts" : ""} ${board?.numbersRows ? "has-rows" : ""}`;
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

interface WordsProps {
  step?: Pick<Step, "heading" | "text"> & Partial<Step>;
  /** What is said until the step comes. */
  waiting?: string;
  /** The colour that the reader plays. */
  you?: Colour;
  children?: ReactNode;
}

/** The card under the board, which a screen reader reads out when it changes. */
export function Words({ step, waiting = "Thinking…", you, children }: WordsProps) {
  const icon = { right: "check", wrong: "close" }[step?.tone as string] as IconName | undefined;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Long words scroll, also by the keyboard.
    <div className={`words ${step?.tone ?? ""}`} role="status" tabIndex={0}>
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

export function Empty({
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
  way?: { label: string; run(): void };
}

/** In place of a screen that can't be shown. */
export function Failure({ title, reason, way }: FailureProps) {
  const { label, run } = way ?? { label: "Go to the start", run: () => redirect("") };
  return (
    <Screen title="Connect Four" tab="">
      <Empty icon="why" title={title}>
        <p role="alert">{reason}</p>
        <Button className="button primary" onClick={run}>
          {label}
        </Button>
      </Empty>
    </Screen>
  );
}
