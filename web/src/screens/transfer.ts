// Exports the saved games and the progress to files, and imports them from files.

import { connection, unwrapReply } from "../api/client";
import { refreshOverview } from "../api/overview";
import type { Imported } from "../api/shapes";
import { download } from "../sharing";
import type { MenuItem } from "../ui/sheet";
import { showRefusal, showToast } from "../ui/toast";
import { countOf } from "../words";

/**
 * app/web/server.cpp has the same limit. It hangs up on a longer body, which a browser reports as a
 * network failure, so without the check here the page would send that file again forever.
 */
const maxImportMegabytes = 16;

async function exportFile(which: "games" | "progress"): Promise<void> {
  try {
    const file = await connection.exportFile(which);
    if (file.size > 0) download(file, which === "games" ? "games.txt" : "games.progress.txt");
    else showToast(which === "games" ? "There is no saved game yet." : "There is no progress yet.");
  } catch (error) {
    showToast((error as Error).message);
  }
}

async function importFile(file: File): Promise<void> {
  if (file.size > maxImportMegabytes << 20) {
    return showToast(`A file can take at most ${maxImportMegabytes} MB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return showToast("That file can't be read.");
  const { hasProgress, added, knownAlready, damaged } = unwrapReply<Imported>(
    await connection.importFile(bytes),
  );
  const news = [
    hasProgress &&
      "That progress has been merged with yours. Its name and settings are used where you had chosen none.",
    (!hasProgress || added > 0) && `${countOf(added, "game")} added.`,
    knownAlready > 0 && `${knownAlready} ${knownAlready === 1 ? "was" : "were"} here already.`,
    damaged > 0 && `${damaged} ${damaged === 1 ? "was" : "were"} damaged, and left out.`,
  ];
  showToast(news.filter(Boolean).join(" "));
  await refreshOverview();
}

/** This is a global, because Safari loses the chosen file if nothing refers to it. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

export function transferItems(onImported?: () => void): MenuItem[] {
  function chooseFile(): void {
    picker.value = "";
    picker.onchange = () =>
      picker.files?.[0] && importFile(picker.files[0]).then(onImported, showRefusal);
    picker.click();
  }
  return [
    { icon: "download", label: "Export games", run: () => exportFile("games") },
    { icon: "download", label: "Export progress", run: () => exportFile("progress") },
    { icon: "upload", label: "Import a file", run: chooseFile },
  ];
}
