// All that can be done in a game besides moving, undoing and asking for a hint.

import type { Command } from "../api/calls";
import { connection } from "../api/client";
import { changeSettings, useOverview } from "../api/overview";
import type { Allowed, GameState } from "../api/shapes";
import { addressOf, go, linkAt, redirect } from "../routing";
import { Button, Switch } from "../ui/controls";
import { Menu, Sheet } from "../ui/sheet";
import { showRefusal, showToast } from "../ui/toast";
import { send } from "./current";
import { keepAsFile, leaveFriend } from "./friend";

export type GameSheet = "menu" | "names" | "share" | "chat" | "resign" | "leave";

interface Props {
  game: GameState;
  onSheet(sheet?: GameSheet): void;
  onThreats(): void;
}

export function act(
  game: GameState,
  kind: Exclude<Command["kind"], "drop" | "say" | "rename">,
): void {
  send(game, { kind }).catch(showRefusal);
}

export function GameMenu({ game, onSheet, onThreats }: Props) {
  const { settings } = useOverview();
  const { friend, board } = game;
  const allows = (what: Allowed) => game.allows.includes(what);
  const isOver = game.ending !== "unfinished";
  // Looking at the position with the solver's help counts as help in this game.
  const openWithHelp = (screen: string) =>
    send(game, { kind: "help" }).then(
      () => go(addressOf(screen, linkAt(game.link, board.moves))),
      showRefusal,
    );
  const saveUnfinished = () =>
    send(game, { kind: "save" }).then(
      ({ isSaved }) => isSaved && showToast("It is saved, so an export has it too."),
      showRefusal,
    );
  const file = friend?.file;
  return (
    <Menu
      title="This game"
      onClose={() => onSheet()}
      items={[
        !friend && { icon: "plus", label: "New game", run: () => redirect("") },
        isOver &&
          allows("undo") && {
            icon: "undo",
            label: "Take back the last move",
            run: () => act(game, "undo"),
          },
        allows("redo") && { icon: "redo", label: "Redo the move", run: () => act(game, "redo") },
        !isOver && allows("help") && { icon: "eye", label: "Show the threats", run: onThreats },
        !isOver &&
          allows("help") && {
            icon: "why",
            label: "Who can win, and why",
            run: () => openWithHelp("why"),
          },
        allows("help") && {
          icon: "analyse",
          label: "Analyse this position",
          run: () => openWithHelp("pos"),
        },
        !isOver &&
          !file &&
          board.moves !== "" && {
            icon: "download",
            label: "Save for later",
            run: saveUnfinished,
          },
        allows("rename") && { icon: "person", label: "Names", run: () => onSheet("names") },
        connection.kind !== "guest" && {
          icon: "link",
          label: "Share",
          run: () => onSheet("share"),
        },
        file ? { icon: "download", label: "Keep as a file", run: () => keepAsFile(file) } : false,
        allows("resign") && {
          icon: "flag",
          label: "Resign",
          isDangerous: true,
          run: () => onSheet("resign"),
        },
        friend && {
          icon: "leave",
          label: "Leave",
          isDangerous: true,
          run: isOver && !file ? leaveFriend : () => onSheet("leave"),
        },
      ]}
    >
      <Switch
        label="Sound"
        isOn={settings.playsSounds}
        onChange={(playsSounds) => changeSettings({ playsSounds }).catch(showRefusal)}
      />
    </Menu>
  );
}

export function Confirmation(props: {
  title: string;
  note: string;
  action: string;
  run(): void;
  onClose(): void;
}) {
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <p>{props.note}</p>
      <div className="buttons">
        <Button onClick={props.onClose}>Stay in the game</Button>
        <Button
          className="button dangerous"
          onClick={() => {
            props.onClose();
            props.run();
          }}
        >
          {props.action}
        </Button>
      </div>
    </Sheet>
  );
}
