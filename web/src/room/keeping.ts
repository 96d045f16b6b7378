// Gives this device its own copy of each game that ends in a room.

import { call, connection } from "../api/client";
import { refreshOverview } from "../api/overview";
import { gameApartAt, noteApart } from "../game/apart";
import { fetchReview, storeCopy } from "./copies";
import { askRoom, NoAnswer } from "./line";
import type { Copy, Room } from "./shapes";
import { update, visits } from "./visits";

/** Unless it `saves` the game, a page with a program only looks for its record. It throws a Refusal. */
export async function keep(code: string, copy: Copy, saves: boolean): Promise<void> {
  const { name, record } = copy;
  try {
    const isSaved =
      connection.kind === "guest"
        ? await storeCopy({ ...copy, code })
        : (await call("keep", { record, saves })).isSaved;
    update(code, { keeping: { name, isSaved } });
  } catch (error) {
    const problem = `Not saved: ${(error as Error).message}`;
    update(code, { keeping: { name, isSaved: false, problem } });
    throw error;
  }
}

/** A game that was kept before may have been deleted since, and must not come back. */
function isNew(code: string, { place, you }: Copy): boolean {
  return Boolean(you) && place >= (gameApartAt(code)?.kept ?? 0);
}

async function keepAll(code: string, { finished }: Room): Promise<void> {
  for (const copy of finished) {
    const saves = isNew(code, copy) && (await refreshOverview()).settings.savesEveryGame;
    await keep(code, copy, saves);
  }
}

/** The room is told of each game that is here with its review, so that a host can wait for that. */
async function confirmAll(code: string, { finished }: Room): Promise<void> {
  for (const copy of finished.filter((one) => isNew(code, one))) {
    if (connection.kind === "guest") {
      await fetchReview(copy.name).catch((error) => {
        if (error instanceof NoAnswer) throw error;
      });
    }
    noteApart(code, { kept: copy.place + 1 });
    await askRoom(code, { do: "look", kept: copy.place + 1 });
  }
}

/** Gives the function to call after each look. What fails is tried again after the next. */
export function keeperFor(code: string) {
  let keeping = Promise.resolve();
  let confirming = keeping;
  return (room: Room, isNews: boolean) => {
    if (isNews || visits.value[code]?.keeping?.problem) {
      keeping = keeping.catch(() => {}).then(() => keepAll(code, room));
    }
    // A review may be slow to come, and must not hold up the copy of the next game.
    confirming = Promise.all([keeping, confirming])
      .then(() => confirmAll(code, room))
      .catch(() => {});
  };
}
