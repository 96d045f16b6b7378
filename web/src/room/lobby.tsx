// The screen that the inviter sees until their friend has joined.

import { useEffect, useRef, useState } from "react";
import { connection } from "../api/client";
import { nameInput, rememberName } from "../game/names";
import { fetchWithin } from "../program/http";
import { fullAddress } from "../sharing";
import { Button, Spinner } from "../ui/controls";
import { Screen } from "../ui/layouts";
import { LinkBox } from "../ui/share";
import { showRefusal } from "../ui/toast";
import { givenName } from "../words";
import { leave, sendCommand } from "./following";
import { requestOnce, serverKind } from "./requests";
import type { Opened, Room } from "./shapes";
import type { FollowedRoom } from "./state";

function QrCode({ link }: { link: string }) {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const headers = connection.headers?.();
    const made = fetchWithin(10_000, `qr.svg?of=${encodeURIComponent(link)}`, { headers }).then(
      ({ body }) => URL.createObjectURL(new Blob([body], { type: "image/svg+xml" })),
    );
    made.then(setSource, () => {}); // Without the QR code, the link still works.
    return () => void made.then(URL.revokeObjectURL, () => {});
  }, [link]);
  return <div className="qr">{source && <img src={source} alt="The link as a QR code" />}</div>;
}

/**
 * Returns the links to a room. The host's page must ask for them, because the guest's page is
 * served at a different address.
 */
function useLinks(code: string): NonNullable<Opened["links"]> {
  const [hosted, setHosted] = useState<Opened["links"]>();
  useEffect(() => {
    if (serverKind !== "owner") return;
    requestOnce<Opened>(code, { do: "open" }).then(
      (opened) => setHosted(opened?.links),
      showRefusal,
    );
  }, [code]);
  const isOnLoopback = /^(localhost|127\.|\[::1])/.test(location.hostname);
  return serverKind === "owner" ? (hosted ?? []) : [{ address: fullAddress(code), isOnLoopback }];
}

export function Invitation({ code, words }: { code: string; words: string }) {
  const [first, ...others] = useLinks(code);
  if (!first) return null;
  const reach = serverKind === "owner" ? "They must be on your network." : "";
  return (
    <>
      <QrCode link={first.address} />
      <p>
        {words} {first.isOnLoopback ? "Only this machine can reach that address." : reach}
      </p>
      <LinkBox url={first.address} />
      {others.length > 0 && (
        <details>
          <summary>If that link does not work</summary>
          {others.map(({ address }) => (
            <p key={address}>{address}</p>
          ))}
        </details>
      )}
    </>
  );
}

export function Lobby({ followed, room }: { followed: FollowedRoom; room: Room }) {
  const [name, setName] = useState(givenName(room.players[room.inviter]));
  const typing = useRef({ name, timer: 0 });
  // The friend may join at any moment, so the name is sent while it is being typed.
  function type(text: string): void {
    setName(text);
    clearTimeout(typing.current.timer);
    const send = () => sendCommand(followed, { do: "sit", text }).catch(showRefusal);
    typing.current = { name: text, timer: window.setTimeout(send, 100) };
  }
  useEffect(() => () => rememberName(typing.current.name), []);
  return (
    <Screen title="Invite a friend" tab="" hasBackButton className="narrow">
      <section className="card lobby">
        <label className="field">
          Your name
          <input {...nameInput} value={name} onChange={({ target }) => type(target.value)} />
        </label>
        <Invitation
          code={followed.code}
          words="Send your friend this link, or let them scan the code."
        />
        <p role="status">
          <Spinner>
            {followed.outage ? "The server can't be reached…" : "Waiting for your friend…"}
          </Spinner>
        </p>
        <Button onClick={() => leave(followed)}>Cancel the invitation</Button>
      </section>
    </Screen>
  );
}
