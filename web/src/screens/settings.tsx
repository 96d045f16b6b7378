// The Settings screen. Each setting is stored as soon as it is changed.

import { useState } from "react";
import { connection, Refusal } from "../api/client";
import { changeSettings, useOverview } from "../api/overview";
import type { Settings } from "../api/shapes";
import { nameInput } from "../game/names";
import { Button, SizeChoice, StarterChoice, Switch } from "../ui/controls";
import { Screen } from "../ui/layouts";
import { Sheet } from "../ui/sheet";
import { showRefusal } from "../ui/toast";
import { transferItems } from "./transfer";

/**
 * A name is stored only when its field loses the focus. Storing it at each key would create a
 * learner for every prefix of the name.
 */
function NameSetting({
  field,
  label,
  note,
}: {
  field: "name" | "otherName";
  label: string;
  note: string;
}) {
  const stored = useOverview().settings[field];
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState("");
  const [isAsking, setAsking] = useState(false);
  const isChanged = typed !== undefined && typed.trim() !== stored;
  /** A new name may be a correction or another person, so the user is asked which. */
  const finish = () =>
    field === "name" && isChanged && stored && typed.trim() ? setAsking(true) : store(false);
  function cancel(): void {
    setAsking(false);
    setTyped(undefined);
  }
  async function store(isSamePerson: boolean): Promise<void> {
    setAsking(false);
    try {
      if (isChanged) await changeSettings({ [field]: typed }, isSamePerson);
      setTyped(undefined);
      setProblem("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.message);
    }
  }
  return (
    <form
      className="name-setting"
      onSubmit={(event) => {
        event.preventDefault();
        finish();
      }}
    >
      <label className="field">
        {label}
        <input
          {...nameInput}
          value={typed ?? stored}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={finish}
        />
      </label>
      <small className={problem ? "problem" : undefined} aria-live="polite">
        {problem || note}
      </small>
      {isAsking && (
        <Sheet title="Is this the same person?" onClose={cancel}>
          <p>Each person has a rating and a streak of their own.</p>
          <Button className="button primary" onClick={() => store(true)}>
            Yes, keep my progress
          </Button>
          <Button onClick={() => store(false)}>No, someone else</Button>
        </Sheet>
      )}
    </form>
  );
}

export function SettingsScreen() {
  const { settings: stored, problem } = useOverview();
  /** The change that is being stored. It shows at once, and is undone if it can't be stored. */
  const [unanswered, setUnanswered] = useState<Partial<Settings>>({});
  const settings = { ...stored, ...unanswered };
  function change(changed: Partial<Settings>): void {
    setUnanswered(changed);
    changeSettings(changed)
      .catch(showRefusal)
      .finally(() => setUnanswered((latest) => (latest === changed ? {} : latest)));
  }
  const switchFor = (
    field: "playsSounds" | "animates" | "warns" | "savesEveryGame",
    label: string,
    note?: string,
  ) => (
    <Switch
      label={label}
      note={note}
      isOn={settings[field]}
      onChange={(isOn) => change({ [field]: isOn })}
    />
  );
  return (
    <Screen title="Settings" tab="settings" hasBackButton className="settings">
      {problem && <p className="card problem">{problem}</p>}
      <div className="sections">
        <section className="card">
          <h2>Players</h2>
          <NameSetting
            field="name"
            label="Your name"
            note="Your rating and your streak go by this name."
          />
          <NameSetting field="otherName" label="Second player" note="Used in games for two." />
        </section>
        <section className="card list">
          <h2>Playing</h2>
          {switchFor("playsSounds", "Sound")}
          {switchFor("animates", "Animation")}
          {switchFor("warns", "Warn before a losing move", "For young players")}
          <StarterChoice
            computerStarts={settings.computerStarts}
            onChange={(computerStarts) => change({ computerStarts })}
          />
          <SizeChoice size={settings.size} onChange={(size) => change({ size })} />
        </section>
        <section className="card list">
          <h2>Your games</h2>
          {switchFor(
            "savesEveryGame",
            "Save every game",
            connection.kind === "site"
              ? "They are kept in this browser only"
              : "They are listed under Games",
          )}
          {transferItems().map(({ icon, label, run }) => (
            <Button key={label} className="item" icon={icon} onClick={run}>
              {label}
            </Button>
          ))}
        </section>
      </div>
    </Screen>
  );
}
