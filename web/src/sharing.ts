// What leaves the page: a link, a file, or a picture of the board.

import { button, html, setText } from "./dom";
import type { Download } from "./messages";

/** Returns what to tell the user. */
export async function copyLink(link: string): Promise<string> {
  const address = new URL(link, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    return "The link is copied.";
  } catch {
    // Another device is no secure context, and has no clipboard to give.
    return `The link is ${address}`;
  }
}

/** It is shown too, for where there is no clipboard. */
export function linkForFriend(link: string): HTMLElement {
  const url = new URL(link, location.href).href;
  const note = html("p", { class: "note", "aria-live": "polite" });
  const field = html("input", { readonly: true, value: url, "aria-label": "The link to send" });
  field.onfocus = () => field.select();
  const copy = async () => setText(note, await copyLink(link));
  const share = () => navigator.share({ url }).catch(() => {}); // The user has cancelled.
  return html(
    "div",
    { class: "buttons link" },
    field,
    button({ class: "primary" }, copy, "Copy"),
    "share" in navigator && button({}, share, "Share"),
    note,
  );
}

export function downloadButtons(downloads: Download[] = []): HTMLElement {
  const save = ({ fileName, text }: Download) => {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    html("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const buttons = downloads.map((file) =>
    button({ "data-key": file.label }, () => save(file), file.label),
  );
  return html("div", { class: "buttons" }, ...buttons);
}

export async function savePicture(board: SVGSVGElement): Promise<void> {
  const { width, height } = board.viewBox.baseVal;
  const copy = board.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const source = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  const image = html("img", { src: URL.createObjectURL(source) });
  await image.decode();
  const canvas = html("canvas", { width: 2 * width, height: 2 * height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  html("a", { href: canvas.toDataURL("image/png"), download: "connect4.png" }).click();
}
