// A board as a link, and as a picture.

import { html } from "./dom";

/** Returns what to tell the user. */
export async function copyLink(link: string): Promise<string> {
  const address = new URL(`#${link}`, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    return "The link is copied.";
  } catch {
    // Another device is no secure context, and has no clipboard to give.
    return `The link is ${address}`;
  }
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
