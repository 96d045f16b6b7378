// The screen that an invitation opens: the form for the guest's name, the lobby, or the game.

import { useEffect } from "react";
import { NameQuestion } from "../game/names";
import { follow, sendCommand } from "../room/following";
import { RoomGame } from "../room/game";
import { Lobby } from "../room/lobby";
import { type FollowedRoom, followedRooms, hasStarted } from "../room/state";
import { useStore } from "../store";
import { Spinner } from "../ui/controls";
import { Failure, Welcome } from "../ui/layouts";
import { givenName } from "../words";

export function RoomScreen({ code }: { code: string }) {
  const known = useStore(followedRooms);
  useEffect(() => follow(code), [code]);
  const followed: FollowedRoom = known[code] ?? { code };
  const { room, refusal, outage } = followed;
  if (refusal && !(room && hasStarted(room))) {
    return <Failure title="That game can't be opened" reason={refusal.message} />;
  }
  if (!room) {
    return outage ? (
      <Welcome words="The game can't be reached. This page keeps trying.">
        <Spinner>Calling…</Spinner>
      </Welcome>
    ) : null;
  }
  if (hasStarted(room)) return <RoomGame followed={followed} room={room} />;
  if (room.you) return <Lobby followed={followed} room={room} />;
  const friend = givenName(room.players[room.inviter]);
  return (
    <NameQuestion
      words={friend ? `You are invited to a game with ${friend}.` : "You are invited to a game."}
      action="Join the game"
      friend={friend}
      onName={(text) => sendCommand(followed, { do: "sit", text })}
    />
  );
}
