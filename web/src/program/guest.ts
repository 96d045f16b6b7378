// The guest page, which `connect4 host` and `connect4 serve` serve. Those servers offer rooms but
// not the program's calls, so this file answers the few calls that the guest's screens make.

import { Refusal } from "../api/client";
import type { Link, Settings } from "../api/shapes";
import { showPage } from "../app";
import { copyAt, fetchReview, loadCopies } from "../room/copies";
import { NoAnswer } from "../room/requests";
import { persistentStore } from "../store";

const settings = persistentStore<Partial<Settings>>("connect4-settings", {});

async function answer({ call, link, change }: { call: string; link: Link; change?: object }) {
  if (change) settings.set({ ...settings.value, ...change });
  if (call === "overview" || call === "settings") {
    const defaults = {
      name: "",
      size: "7x6",
      animates: true,
      playsSounds: true,
      savesEveryGame: true,
    };
    return { lessons: [], settings: { ...defaults, ...settings.value } };
  }
  if (call !== "review") return { error: "This page has only games with a friend." };
  try {
    return await fetchReview(copyAt(link)?.name ?? "");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isGone = error instanceof NoAnswer && !error.isBusy;
    return {
      error: isGone
        ? "Its review had not come when the game's server went out of reach."
        : error.message,
    };
  }
}

export async function openGuestPage(): Promise<void> {
  await loadCopies();
  const error = "This page keeps no files.";
  showPage({
    kind: "guest",
    send: answer,
    importFile: async () => ({ error }),
    exportFile: () => Promise.reject(new Error(error)),
  });
}
