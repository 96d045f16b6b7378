import type { ReactNode } from "react";
import { createRoot, type Root } from "react-dom/client";

let root: Root | undefined;

/** Shows it in place of all that the page has shown. */
export function render(content: ReactNode): void {
  root ??= createRoot(
    Object.assign(document.body.appendChild(document.createElement("div")), { id: "page" }),
  );
  root.render(content);
}
