// What an invitation's link opens: a box for the guest's name, the lobby, or the game.

import { useEffect } from "react";
import { NameQuestion } from "../game/names";
import { follow, tell } from "../room/current";
import { Lobby } from "../room/lobby";
import { RoomTable } from "../room/table";
import { hasStarted, type Visit, visits } from "../room/visits";
import { useStore } from "../store";
import { Spinner } from "../ui/controls";
import { Failure, Welcome } from "../ui/frames";
import { givenName } from "../words";

export function RoomScreen({ code }: { code: string }) {
  const known = useStore(visits);
  useEffect(() => follow(code), [code]);
  const present: Visit = known[code] ?? { code };
  const { room, refusal, cut } = present;
  if (refusal && !(room && hasStarted(room))) {
    return <Failure title="That game can't be opened" reason={refusal.message} />;
  }
  if (!room) {
    return cut ? (
      <Welcome words="The game can't be reached. This page keeps trying.">
        <Spinner>Calling…</Spinner>
      </Welcome>
    ) : null;
  }
  if (hasStarted(room)) return <RoomTable visit={present} room={room} />;
  if (room.you) return <Lobby visit={present} room={room} />;
  const friend = givenName(room.players[room.inviter]);
  return (
    <NameQuestion
      words={friend ? `You are invited to a game with ${friend}.` : "You are invited to a game."}
      action="Join the game"
      friend={friend}
      onName={(text) => tell(present, { do: "sit", text })}
    />
  );
}
