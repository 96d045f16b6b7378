import { Picture } from "../board/picture";
import { visit } from "../room/current";
import { go } from "../routing";
import { useStore } from "../store";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { gameTitle, turnInWords } from "../words";
import { type GameApart, gamesApart, isOpen } from "./apart";

export function isYourMove({ card, you, isInvitation }: GameApart): boolean {
  return card.ending === "unfinished" && card.board.turn === you && !isInvitation;
}

/** Those in progress, and the room that this tab follows, which comes first. */
export function useGamesApart(): GameApart[] {
  const followed = useStore(visit)?.code;
  const all = useStore(gamesApart).filter(({ isLeft }) => !isLeft);
  const isFollowed = ({ address }: GameApart) => address === followed;
  return [...all.filter(isFollowed), ...all.filter((game) => isOpen(game) && !isFollowed(game))];
}

/** With a `title`, it is a card of its own. */
export function ApartRow({ game, title }: { game: GameApart; title?: string }) {
  const { card, you, address, isInvitation } = game;
  const name = isInvitation ? "Your invitation" : gameTitle(card);
  const turn = card.ending === "unfinished" ? turnInWords(card, you) : "Finished";
  const way = address.startsWith("turn=") ? "By link" : "Live";
  return (
    <Button className={title ? "card row continue" : "row"} onClick={() => go(address)}>
      <Picture board={card.board} players={card.players} />
      <span className="lines">
        <b>{title ?? name}</b> {title && <small>{name}</small>}{" "}
        <small>{isInvitation ? "Waiting for your friend" : `${turn} · ${way}`}</small>
      </span>
      {title && <Icon name="forward" />}
    </Button>
  );
}
