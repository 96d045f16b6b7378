// Buttons and form controls.

import { type ButtonHTMLAttributes, type ReactNode, useId } from "react";
import { go } from "../routing";
import { Icon, type IconName } from "./icon";

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  icon?: IconName;
  /** Disables the button. Unlike the `disabled` attribute, this lets it keep the keyboard focus. */
  isDisabled?: boolean;
};

/** `className` chooses the style, such as "button", "button primary", "tool", "chip" or "item". */
export function Button({
  icon,
  isDisabled,
  onClick,
  className = "button",
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      className={className}
      aria-disabled={isDisabled || undefined}
      onClick={isDisabled ? undefined : onClick}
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

/** A row of radio buttons. */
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

/** Chooses the board's size, which is a string such as "7x6". */
export function SizeChoice({ size, onChange }: { size: string; onChange(size: string): void }) {
  const sides = size.split("x");
  const select = (label: string, index: number) => (
    <select
      aria-label={label}
      value={sides[index]}
      onChange={({ target }) =>
        onChange(sides.map((side, at) => (at === index ? target.value : side)).join("x"))
      }
    >
      {[4, 5, 6, 7, 8, 9].map((count) => (
        <option key={count} value={count}>{`${count} ${index === 0 ? "wide" : "high"}`}</option>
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
