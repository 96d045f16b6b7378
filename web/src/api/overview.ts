// The settings and the learner's standing, which most screens use.

import { Store, useStore } from "../store";
import { call } from "./client";
import type { Overview, Settings } from "./shapes";

export const overview = new Store<Overview | undefined>(undefined);
let latestRequest = 0;

async function take(asked: Promise<Overview>): Promise<Overview> {
  const number = ++latestRequest;
  const reply = await asked;
  if (number === latestRequest) overview.set(reply);
  return reply;
}

export function refreshOverview(): Promise<Overview> {
  return take(call("overview", {}));
}

export function changeSettings(change: Partial<Settings>, isSamePerson = false): Promise<Overview> {
  return take(call("settings", { change, isSamePerson }));
}

/** No screen is shown before the first overview has come. */
export function useOverview(): Overview {
  return useStore(overview) as Overview;
}
