// Asking for the players' names, before a game or at any time after.

import { useRef, useState } from "react";
import { useCall } from "../api/client";
import type { Colour, Players, Side } from "../api/shapes";
import { DiscFace } from "../board/picture";
import { Button } from "../ui/controls";
import { Form, Sheet } from "../ui/sheet";
import { capitalised, givenName, sideAgainstComputer, sides } from "../words";

/** The attributes of any box that takes a name. */
export const nameInput = {
  autoComplete: "off",
  autoCapitalize: "words",
  spellCheck: false,
  maxLength: 200,
};

interface FieldsProps {
  colours: Colour[];
  names: string[];
  onChange(names: string[]): void;
}

/** A box for each colour, and the names of earlier players to tap. */
export function NameFields({ colours, names, onChange }: FieldsProps) {
  const known = useCall("people", {}).reply?.names ?? [];
  const lastUsed = useRef(0);
  const set = (place: number, name: string) =>
    onChange(names.map((old, at) => (at === place ? name : old)));
  const others = known.filter((name) => !names.includes(name)).slice(0, 6);
  return (
    <>
      {colours.map((colour, place) => (
        <label key={colour} className="name-field">
          <DiscFace colour={colour} />
          <input
            {...nameInput}
            aria-label={colours.length === 1 ? "Your name" : `${capitalised(colour)}'s name`}
            placeholder={colours.length === 1 ? "Your name" : `${capitalised(colour)}'s name`}
            value={names[place]}
            onFocus={() => {
              lastUsed.current = place;
            }}
            onChange={({ target }) => set(place, target.value)}
          />
        </label>
      ))}
      {others.length > 0 && (
        <div className="chips">
          <span>Played before</span>
          {others.map((name) => (
            <Button
              key={name}
              className="chip"
              onClick={() => set(names.includes("") ? names.indexOf("") : lastUsed.current, name)}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

interface SheetProps {
  players: Players;
  /** It throws the program's Refusal. */
  onName(names: Record<Side, string>): Promise<unknown>;
  onClose(): void;
}

export function NamesSheet({ players, onName, onClose }: SheetProps) {
  const you = sideAgainstComputer(players);
  const people = you
    ? [you]
    : [...sides].sort((side) => (players[side].colour === "blue" ? -1 : 1));
  const [names, setNames] = useState(people.map((side) => givenName(players[side])));
  const nameOf = (side: Side) => names[people.indexOf(side)] ?? "";
  const submit = () => onName({ first: nameOf("first"), second: nameOf("second") }).then(onClose);
  return (
    <Sheet title={you ? "Your name" : "Who is playing?"} onClose={onClose}>
      <Form action="Done" onSubmit={submit}>
        <NameFields
          colours={people.map((side) => players[side].colour)}
          names={names}
          onChange={setNames}
        />
      </Form>
    </Sheet>
  );
}
