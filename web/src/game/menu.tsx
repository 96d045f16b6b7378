// The "More" menu of a local game, which has every action except moving, undo and hints.

import type { Command } from "../api/calls";
import type { Allowed, GameState } from "../api/shapes";
import { addressOf, go, linkAt, redirect } from "../routing";
import { Menu } from "../ui/sheet";
import { showRefusal, showToast } from "../ui/toast";
import { send } from "./current";
import { SoundSwitch } from "./sound_switch";

export type GameSheet = "menu" | "names" | "share";

interface Props {
  game: GameState;
  onSheet(sheet?: GameSheet): void;
  onThreats(): void;
}

export function sendOrShowRefusal(
  game: GameState,
  kind: Exclude<Command["kind"], "drop" | "rename">,
): void {
  send(game, { kind }).catch(showRefusal);
}

export function GameMenu({ game, onSheet, onThreats }: Props) {
  const { board } = game;
  const allows = (what: Allowed) => game.allows.includes(what);
  const isOver = game.ending !== "unfinished";
  // The program is told first, because using the solver on this position counts as help.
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
  return (
    <Menu
      title="This game"
      onClose={() => onSheet()}
      items={[
        { icon: "plus", label: "New game", run: () => redirect("") },
        isOver &&
          allows("undo") && {
            icon: "undo",
            label: "Take back the last move",
            run: () => sendOrShowRefusal(game, "undo"),
          },
        allows("redo") && {
          icon: "redo",
          label: "Redo the move",
          run: () => sendOrShowRefusal(game, "redo"),
        },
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
          board.moves !== "" && {
            icon: "download",
            label: "Save for later",
            run: saveUnfinished,
          },
        allows("rename") && { icon: "person", label: "Names", run: () => onSheet("names") },
        { icon: "link", label: "Share", run: () => onSheet("share") },
      ]}
    >
      <SoundSwitch />
    </Menu>
  );
}
