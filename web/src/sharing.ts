// Helpers for sharing a link, downloading a file, and saving a picture of the board.

export function fullAddress(address: string): string {
  return `${location.origin}${location.pathname}#${address}`;
}

export function download(file: Blob, name: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export function downloadGamesFile(text: string): void {
  download(new Blob([text], { type: "text/plain;charset=utf-8" }), "connect4-games.txt");
}

export async function savePicture(picture: SVGSVGElement): Promise<void> {
  const { width, height } = picture.viewBox.baseVal;
  const copy = picture.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const source = new XMLSerializer().serializeToString(copy);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: 2 * width,
    height: 2 * height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((file) => file && download(file, "connect4.png"));
}
