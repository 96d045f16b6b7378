// The sheets that start a game.

import { useState } from "react";
import { changeSettings, useOverview } from "../api/overview";
import { numbersTo } from "../board/geometry";
import { ComputerFace } from "../board/picture";
import { SizeChoice, StarterChoice } from "../ui/controls";
import { Form, Sheet } from "../ui/sheet";
import { startGame } from "./current";
import { NameFields } from "./names";

interface Props {
  onClose(): void;
}

export function TwoPlayersSheet({ onClose }: Props) {
  const { settings } = useOverview();
  const [names, setNames] = useState([settings.name, settings.otherName]);
  const [size, setSize] = useState(settings.size);
  const play = () => startGame({ against: "person", names: names as [string, string], size });
  return (
    <Sheet title="Two players" onClose={onClose}>
      <Form action="Play" onSubmit={play}>
        <NameFields colours={["blue", "yellow"]} names={names} onChange={setNames} />
        <SizeChoice size={size} onChange={setSize} />
      </Form>
    </Sheet>
  );
}

export function LevelSheet({ onClose }: Props) {
  const { settings, levels } = useOverview();
  const [level, setLevel] = useState(settings.level || 4);
  const [computerStarts, setComputerStarts] = useState(settings.computerStarts);
  const [size, setSize] = useState(settings.size);
  async function play(): Promise<void> {
    await startGame({ against: "computer", level, computerStarts, size });
    // A failure to remember the level for next time is ignored, because the game has started.
    if (level !== settings.level) changeSettings({ level }).catch(() => {});
  }
  return (
    <Sheet title="Choose a level" onClose={onClose}>
      <Form action="Play" onSubmit={play}>
        <div className="levels" role="radiogroup" aria-label="Level">
          {numbersTo(levels.length).map((number) => (
            <label key={number}>
              <input
                type="radio"
                name="level"
                aria-label={`Level ${number}, ${levels[number - 1]}`}
                checked={number === level}
                onChange={() => setLevel(number)}
              />
              <span>{number}</span>
            </label>
          ))}
        </div>
        <p className="level-name">
          <ComputerFace colour="yellow" level={level} />
          <b>
            Level {level}: {levels[level - 1]}
          </b>{" "}
          <small>10 is hardest</small>
        </p>
        <StarterChoice computerStarts={computerStarts} onChange={setComputerStarts} />
        <SizeChoice size={size} onChange={setSize} />
      </Form>
    </Sheet>
  );
}
