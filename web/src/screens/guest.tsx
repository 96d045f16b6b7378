// A host's guest gives a name, and then has the game and its review.

import { type ReactNode, useEffect, useState } from "react";
import { call, Refusal } from "../api/client";
import { currentGame, watchFriend } from "../game/current";
import { keepAsFile, rememberedName } from "../game/friend";
import { nameInput } from "../game/names";
import { useStore } from "../store";
import { Button } from "../ui/controls";
import { Logo } from "../ui/frames";
import { Form } from "../ui/sheet";

/** The guest's games as the host last gave them, which is all that is left if the host goes. */
let lastFile: string | undefined;

export function Welcome({ words, children }: { words: string; children: ReactNode }) {
  const file = lastFile;
  return (
    <main className="welcome">
      <div className="card">
        <Logo />
        <h1>Connect Four</h1>
        <p>{words}</p>
        {children}
        {file && <Button onClick={() => keepAsFile(file)}>Keep the earlier games as a file</Button>}
      </div>
    </main>
  );
}

/** It follows the game on every screen, because the host takes silence for absence. */
export function Guest({ children }: { children: ReactNode }) {
  const game = useStore(currentGame);
  const [joins, setJoins] = useState(0);
  const [needsName, setNeedsName] = useState(false);
  const [name, setName] = useState("");
  lastFile = game?.friend?.file ?? lastFile;

  async function join(as: string): Promise<void> {
    currentGame.set(await call("join", { name: as }));
    rememberedName(as);
    setNeedsName(false);
    setJoins((count) => count + 1);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: Each joining has a game to follow.
  useEffect(() => {
    const wanted = new AbortController();
    watchFriend(wanted.signal).catch((error) => {
      if (!(error instanceof Refusal)) return;
      const known = rememberedName();
      if (known === null) setNeedsName(true);
      else join(known).catch(() => setNeedsName(true));
    });
    return () => wanted.abort();
  }, [joins]);

  if (!needsName) return game ? children : null;
  return (
    <Welcome words="You are invited to a game.">
      <Form action="Join the game" onSubmit={() => join(name)}>
        <label className="field">
          Your name
          <input {...nameInput} value={name} onChange={({ target }) => setName(target.value)} />
        </label>
      </Form>
    </Welcome>
  );
}
