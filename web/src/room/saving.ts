// Saves a copy on this device of each game that ends in a room.

import { call, connection } from "../api/client";
import { refreshOverview } from "../api/overview";
import { remoteGameAt, updateRemoteGame } from "../game/remote_games";
import { fetchReview, storeCopy } from "./copies";
import { NoAnswer, requestOnce } from "./requests";
import type { Copy, Room } from "./shapes";
import { followedRooms, updateFollowedRoom } from "./state";

/**
 * Saves one game and records the outcome in the room's state. A guest page always stores the game.
 * Any other page saves it only if `saves` is true, and otherwise just checks whether it is saved.
 * Rejects with a Refusal.
 */
export async function saveCopy(code: string, copy: Copy, saves: boolean): Promise<void> {
  const { name, record } = copy;
  try {
    const isSaved =
      connection.kind === "guest"
        ? await storeCopy({ ...copy, code })
        : (await call("keep", { record, saves })).isSaved;
    updateFollowedRoom(code, { saveStatus: { name, isSaved } });
  } catch (error) {
    const problem = `Not saved: ${(error as Error).message}`;
    updateFollowedRoom(code, { saveStatus: { name, isSaved: false, problem } });
    throw error;
  }
}

/**
 * True if the user played the game and this device has not received it before. A game that was
 * received may since have been deleted, and must not be saved again.
 */
function isNew(code: string, { place, you }: Copy): boolean {
  return Boolean(you) && place >= (remoteGameAt(code)?.kept ?? 0);
}

async function saveAll(code: string, { finished }: Room): Promise<void> {
  for (const copy of finished) {
    const saves = isNew(code, copy) && (await refreshOverview()).settings.savesEveryGame;
    await saveCopy(code, copy, saves);
  }
}

/**
 * Tells the room of each game that this device has received, with its review. A host waits for this
 * before it shuts down.
 */
async function confirmAll(code: string, { finished }: Room): Promise<void> {
  for (const copy of finished.filter((one) => isNew(code, one))) {
    if (connection.kind === "guest") {
      await fetchReview(copy.name).catch((error) => {
        if (error instanceof NoAnswer) throw error;
      });
    }
    updateRemoteGame(code, { kept: copy.place + 1 });
    await requestOnce(code, { do: "look", kept: copy.place + 1 });
  }
}

/**
 * Returns the function to call after each poll of the room. It saves the room's finished games, and
 * retries on the next call whatever has failed.
 */
export function newGameSaver(code: string) {
  let pendingSaves = Promise.resolve();
  let pendingConfirmations = pendingSaves;
  return (room: Room, hasChanged: boolean) => {
    if (hasChanged || followedRooms.value[code]?.saveStatus?.problem) {
      pendingSaves = pendingSaves.catch(() => {}).then(() => saveAll(code, room));
    }
    // Confirmations have their own queue, so that a slow review does not delay saving the next
    // game.
    pendingConfirmations = Promise.all([pendingSaves, pendingConfirmations])
      .then(() => confirmAll(code, room))
      .catch(() => {});
  };
}
