// The forms that ask for the players' names, before a game or at any later time.

import { type ReactNode, useRef, useState } from "react";
import { connection, Refusal, useCall } from "../api/client";
import { changeSettings, overview, useOverview } from "../api/overview";
import type { Colour, Players, Side } from "../api/shapes";
import { DiscFace } from "../board/picture";
import { Button } from "../ui/controls";
import { Welcome } from "../ui/layouts";
import { Form, Sheet } from "../ui/sheet";
import { capitalised, givenName, isSameName, sideAgainstComputer, sidesBlueFirst } from "../words";

/** The attributes that every name field shares. */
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

/** A name field for each colour, and buttons that fill in the names of earlier players. */
export function NameFields({ colours, names, onChange }: FieldsProps) {
  const known = useCall("people", {}).reply?.names ?? [];
  const lastUsed = useRef(0);
  const set = (index: number, name: string) =>
    onChange(names.map((old, at) => (at === index ? name : old)));
  const others = known.filter((name) => !names.includes(name)).slice(0, 6);
  return (
    <>
      {colours.map((colour, index) => (
        <label key={colour} className="name-field">
          <DiscFace colour={colour} />
          <input
            {...nameInput}
            aria-label={colours.length === 1 ? "Your name" : `${capitalised(colour)}'s name`}
            placeholder={colours.length === 1 ? "Your name" : `${capitalised(colour)}'s name`}
            value={names[index]}
            onFocus={() => {
              lastUsed.current = index;
            }}
            onChange={({ target }) => set(index, target.value)}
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
  /** If this is set, only that side is named. Otherwise every side that a person plays is named. */
  you?: Side;
  /** May reject with a Refusal, which the sheet shows. */
  onName(names: Record<Side, string>): Promise<unknown>;
  onClose(): void;
}

export function NamesSheet({ players, onName, onClose, ...props }: SheetProps) {
  const you = props.you ?? sideAgainstComputer(players);
  const people = you ? [you] : sidesBlueFirst(players);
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

/**
 * Stores a name that was given for a game with a friend as this device's name, unless the device
 * has one. A guest page always stores it.
 */
export function rememberName(name: string): void {
  const { kind } = connection;
  if (name.trim() && (kind === "guest" || !overview.value?.settings.name)) {
    changeSettings({ name }, true).catch(() => {}); // After a failure, the page asks again.
  }
}

interface QuestionProps {
  words: string;
  action: string;
  /** The other player's name, if they have one. */
  friend?: string;
  /** May reject with a Refusal, which the form shows. */
  onName(name: string): Promise<unknown>;
  /** Extra content to show under the form. */
  children?: ReactNode;
}

/** Asks for the user's name before a game with a remote friend. The name may be left empty. */
export function NameQuestion({ words, action, friend, onName, children }: QuestionProps) {
  const known = useOverview().settings.name;
  const [name, setName] = useState(isSameName(known, friend) ? "" : known);
  async function submit(): Promise<void> {
    if (isSameName(name, friend)) {
      throw new Refusal(
        `Your friend is ${friend} too. Add a letter, so that the games tell you apart.`,
      );
    }
    await onName(name.trim());
    rememberName(name);
  }
  return (
    <Welcome words={words}>
      <Form action={action} onSubmit={submit}>
        <label className="field">
          Your name
          <input {...nameInput} value={name} onChange={({ target }) => setName(target.value)} />
        </label>
      </Form>
      {children}
    </Welcome>
  );
}
