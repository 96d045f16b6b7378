// The routes of app/web/server.cpp.

import type { Message, View } from "./messages";

/** The program is there, but the key or the code is wrong. */
export class Refused extends Error {}

/** A message that is sent again with the same `id` is taken once. Returns any complaint. */
export async function post(message: Message, init: RequestInit = {}, id = ""): Promise<string> {
  const isFile = message instanceof Blob;
  const response = await fetch(`${isFile ? "file" : "message"}?id=${id}`, {
    ...init,
    method: "POST",
    headers: { ...init.headers, "Content-Type": `application/${isFile ? "octet-stream" : "json"}` },
    body: isFile ? message : JSON.stringify(message),
  });
  return checked(response).text();
}

/** Waits for a view later than that version. */
export async function viewAfter(
  version: number,
  init: RequestInit = {},
): Promise<{ version: number; view: View }> {
  return checked(await fetch(`view?after=${version}`, init)).json();
}

/** Trades an invitation's code for a key. Nothing if it is too soon after a wrong one. */
export async function enter(code: string, init: RequestInit): Promise<string | undefined> {
  const headers = { "Content-Type": "application/json" };
  const response = checked(await fetch("enter", { ...init, method: "POST", headers, body: code }));
  return response.ok ? response.text() : undefined;
}

function checked(response: Response): Response {
  if (response.status === 403) throw new Refused();
  if (response.status >= 500) throw new Error("a proxy can't reach the program");
  return response;
}
