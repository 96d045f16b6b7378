import { Picture } from "../board/picture";
import { followedRooms } from "../room/state";
import { go } from "../routing";
import { useStore } from "../store";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { gameTitle, otherSide, turnInWords } from "../words";
import { isByLink, isOpen, type RemoteGame, remoteGames } from "./remote_games";

export function isYourMove({ card, you, isInvitation }: RemoteGame): boolean {
  return card.ending === "unfinished" && card.board.turn === you && !isInvitation;
}

/**
 * Returns the remote games in progress. A room whose game is over is included while the friend is
 * still connected, because they may want a rematch.
 */
export function useRemoteGames(): RemoteGame[] {
  const followed = useStore(followedRooms);
  const hasFriend = ({ address, you }: RemoteGame) => {
    const { room, outage } = followed[address] ?? {};
    return room?.presence[otherSide(you)] === "here" && !outage;
  };
  return useStore(remoteGames).filter((game) => isOpen(game) || (!game.isLeft && hasFriend(game)));
}

/** A list row that opens a remote game. With a `title`, it is styled as a separate card. */
export function RemoteGameRow({ game, title }: { game: RemoteGame; title?: string }) {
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
