// The controls for sharing a link or a picture of the board.

import { useRef, useState } from "react";
import type { Card } from "../api/shapes";
import { Picture } from "../board/picture";
import { addressOf } from "../routing";
import { fullAddress, savePicture } from "../sharing";
import { Button } from "./controls";
import { Sheet } from "./sheet";

/**
 * A link with a Copy button. The link itself is shown too, because a page without HTTPS has no
 * clipboard API.
 */
export function LinkBox({ url }: { url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<{ url: string; words: string }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied({ url, words: "Copied" });
    } catch {
      field.current?.select();
      setCopied({ url, words: document.execCommand("copy") ? "Copied" : "Copy it by hand" });
    }
  }
  const share = () => navigator.share({ url }).catch(() => {}); // It rejects if the user cancels.
  return (
    <div className="link-box">
      <input
        ref={field}
        readOnly
        value={url}
        aria-label="Link"
        onFocus={({ target }) => target.select()}
      />
      <Button className="button primary" onClick={copy} aria-live="polite">
        {copied?.url === url ? copied.words : "Copy"}
      </Button>
      {"share" in navigator && <Button onClick={share}>Share</Button>}
    </div>
  );
}

export function ShareSheet({ card, onClose }: { card: Card; onClose(): void }) {
  const frame = useRef<HTMLDivElement>(null);
  const save = () => savePicture(frame.current?.firstElementChild as SVGSVGElement);
  return (
    <Sheet title="Share" onClose={onClose}>
      <div className="shared-picture" ref={frame}>
        <Picture board={card.board} players={card.players} />
      </div>
      <LinkBox
        url={fullAddress(addressOf(card.ending === "unfinished" ? "pos" : "review", card.link))}
      />
      <Button icon="download" onClick={save}>
        Save the picture
      </Button>
    </Sheet>
  );
}
