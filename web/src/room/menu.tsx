// The "More" menu of a room, and the sheet that confirms an action which can't be undone.

import { SoundSwitch } from "../game/sound_switch";
import { downloadGamesFile } from "../sharing";
import { Button } from "../ui/controls";
import { Menu, Sheet } from "../ui/sheet";
import { copies } from "./copies";
import { leave } from "./following";
import type { Room } from "./shapes";
import type { FollowedRoom } from "./state";

export type RoomSheet = "menu" | "chat" | "link" | "name" | "resign" | "leave";

interface MenuProps {
  followed: FollowedRoom;
  room: Room;
  onSheet(sheet?: RoomSheet): void;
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

export function RoomMenu({ followed, room, onSheet }: MenuProps) {
  const files = copies.value.filter(({ code }) => code === followed.code).map(({ file }) => file);
  const isLive = room.you && room.ending === "unfinished";
  return (
    <Menu
      title="This game"
      onClose={() => onSheet()}
      items={[
        { icon: "link", label: "Link to this game", run: () => onSheet("link") },
        files.length > 0 && {
          icon: "download",
          label: "Keep as a file",
          run: () => downloadGamesFile(files.join("\n")),
        },
        room.allows.includes("resign") && {
          icon: "flag",
          label: "Resign",
          isDangerous: true,
          run: () => onSheet("resign"),
        },
        {
          icon: "leave",
          label: "Leave",
          isDangerous: true,
          run: () => (isLive ? onSheet("leave") : leave(followed)),
        },
      ]}
    >
      <SoundSwitch />
    </Menu>
  );
}
