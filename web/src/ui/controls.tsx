// Buttons and form controls.

import { type ButtonHTMLAttributes, type ReactNode, useId } from "react";
import { go } from "../routing";
import { Icon, type IconName } from "./icon";

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  icon?: IconName;
  /** It does nothing for now. Unlike a disabled button, it keeps the keyboard's focus. */
  isOff?: boolean;
};

/** Its class gives its look: "button" and "button primary", "tool", "chip", "round" or "item". */
export function Button({
  icon,
  isOff,
  onClick,
  className = "button",
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      className={className}
      aria-disabled={isOff || undefined}
      onClick={isOff ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className = "round",
  ...rest
}: ButtonProps & { label: string }) {
  return <Button className={className} aria-label={label} title={label} {...rest} />;
}

interface LinkProps {
  to: string;
  className?: string;
  isCurrent?: boolean;
  children: ReactNode;
}

export function PageLink({ to, className, isCurrent, children }: LinkProps) {
  return (
    <a
      href={`#${to}`}
      className={className}
      aria-current={isCurrent ? "page" : undefined}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        if (!isCurrent) go(to);
      }}
    >
      {children}
    </a>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, note, isOn, onChange }: SwitchProps) {
  return (
    <label className="setting">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={isOn}
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: [Value, ReactNode][];
  onChange(value: Value): void;
}

/** A few radio buttons in a row. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, content]) => (
        <label key={`${option}`}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{content}</span>
        </label>
      ))}
    </div>
  );
}

/** `size` is such as "7x6". */
export function SizeChoice({ size, onChange }: { size: string; onChange(size: string): void }) {
  const sides = size.split("x");
  const select = (label: string, place: number) => (
    <select
      aria-label={label}
      value={sides[place]}
      onChange={({ target }) =>
        onChange(sides.map((side, at) => (at === place ? target.value : side)).join("x"))
      }
    >
      {[4, 5, 6, 7, 8, 9].map((count) => (
        <option key={count} value={count}>{`${count} ${place === 0 ? "wide" : "high"}`}</option>
      ))}
    </select>
  );
  return (
    <div className="setting">
      <span>Board</span>
      {select("Columns", 0)}
      {select("Rows", 1)}
    </div>
  );
}

export function StarterChoice(props: {
  computerStarts: boolean;
  onChange(computerStarts: boolean): void;
}) {
  return (
    <div className="setting">
      <span>Who starts</span>
      <Choice
        label="Who starts"
        value={props.computerStarts}
        options={[
          [false, "You"],
          [true, "Computer"],
        ]}
        onChange={props.onChange}
      />
    </div>
  );
}

export function Tags({ tags }: { tags: string[] }) {
  return (
    <p className="chips">
      {tags.map((tag) => (
        <span key={tag} className="tag">
          {tag}
        </span>
      ))}
    </p>
  );
}

export function Spinner({ children }: { children: ReactNode }) {
  return (
    <span className="waiting">
      <i />
      {children}
    </span>
  );
}
