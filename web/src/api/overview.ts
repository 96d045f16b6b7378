// The overview holds the settings and a summary of the learner's progress. Most screens use it.

import { Store, useStore } from "../store";
import { call } from "./client";
import type { Overview, Settings } from "./shapes";

export const overview = new Store<Overview | undefined>(undefined);
let latestRequest = 0;

async function storeLatest(request: Promise<Overview>): Promise<Overview> {
  const number = ++latestRequest;
  const reply = await request;
  if (number === latestRequest) overview.set(reply);
  return reply;
}

export function refreshOverview(): Promise<Overview> {
  return storeLatest(call("overview", {}));
}

export function changeSettings(change: Partial<Settings>, isSamePerson = false): Promise<Overview> {
  return storeLatest(call("settings", { change, isSamePerson }));
}

/** The overview is always defined here, because no screen is shown until it has first arrived. */
export function useOverview(): Overview {
  return useStore(overview) as Overview;
}
