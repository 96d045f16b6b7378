import type { Connection } from "./api/connection";

export function showPage(connection: Connection): void {
  Object.assign(window, { connection });
}
