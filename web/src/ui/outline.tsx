import type { ReactNode } from "react";
import { Button } from "./controls";
import { Icon } from "./icon";

interface Props {
  title: string;
  steps: { label: string; isDone: boolean }[];
  current: number;
  onShow(number: number): void;
  children?: ReactNode;
}

/** Lists the steps of a review or a series of exercises. It is visible only on a desktop. */
export function Outline({ title, steps, current, onShow, children }: Props) {
  return (
    <section className="outline card" aria-label="Steps">
      <h2>{title}</h2>
      <ol>
        {steps.map(({ label, isDone }, number) => (
          <li key={number}>
            <Button
              className="item"
              aria-current={number === current && "step"}
              onClick={() => onShow(number)}
            >
              <span className={isDone ? "done" : "done to-do"}>
                {isDone ? <Icon name="check" /> : null}
              </span>
              {label}
            </Button>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
