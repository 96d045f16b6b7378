import { Picture } from "../board/picture";
import { visits } from "../room/visits";
import { go } from "../routing";
import { useStore } from "../store";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { gameTitle, otherSide, turnInWords } from "../words";
import { type GameApart, gamesApart, isByLink, isOpen } from "./apart";

export function isYourMove({ card, you, isInvitation }: GameApart): boolean {
  return card.ending === "unfinished" && card.board.turn === you && !isInvitation;
}

/** The games in progress. A room whose game is over comes too, while the friend is there for another. */
export function useGamesApart(): GameApart[] {
  const followed = useStore(visits);
  const hasFriend = ({ address, you }: GameApart) => {
    const { room, cut } = followed[address] ?? {};
    return room?.presence[otherSide(you)] === "here" && !cut;
  };
  return useStore(gamesApart).filter((game) => isOpen(game) || (!game.isLeft && hasFriend(game)));
}

/** With a `title`, it is a card of its own. */
export function ApartRow({ game, title }: { game: GameApart; title?: string }) {
  const { card, you, address, isInvitation } = game;
  const name = isInvitation ? "Your invitation" : gameTitle(card);
  const turn = `${turnInWords(card, you)} · ${isByLink(game) ? "By link" : "Live"}`;
  const standing = isOpen(game) ? turn : "Play again?";
  return (
    <Button className={title ? "card row continue" : "row"} onClick={() => go(address)}>
      <Picture board={card.board} players={card.players} />
      <span className="lines">
        <b>{title ?? name}</b> {title && <small>{name}</small>}{" "}
        <small>{isInvitation ? "Waiting for your friend" : standing}</small>
      </span>
      {title && <Icon name="forward" />}
    </Button>
  );
}
