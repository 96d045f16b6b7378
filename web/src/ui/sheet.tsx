// A sheet is a modal dialog. It appears at the bottom of a phone's screen, and in the middle of a
// desktop's.

import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { Refusal } from "../api/client";
import { closeOnBack } from "../routing";
import { Button, IconButton } from "./controls";
import type { IconName } from "./icon";

export interface SheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Sets CSS variables that place the dialog under its opener, or above it if there is no room. */
function placeBeside(dialog: HTMLElement, opener: DOMRect): void {
  const gap = 8;
  const fitsBelow = opener.bottom + dialog.offsetHeight + 2 * gap < innerHeight;
  const top = fitsBelow ? opener.bottom + gap : opener.top - dialog.offsetHeight - gap;
  dialog.style.setProperty("--top", `${Math.max(top, gap)}px`);
  dialog.style.setProperty("--left", `${Math.max(opener.right - dialog.offsetWidth, gap)}px`);
}

export function Sheet({ title, onClose, children }: SheetProps) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(() => closeOnBack(() => latestOnClose.current()), []);
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.querySelector("button:hover") ?? document.activeElement;
    dialog?.showModal();
    if (dialog && opener) placeBeside(dialog, opener.getBoundingClientRect());
    // Closing the dialog before it is removed returns the focus to the element that opened it.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: The click is on the backdrop, and Esc does the same.
    <dialog
      ref={element}
      aria-labelledby={heading}
      data-taps="once"
      onCancel={onClose}
      onClick={({ target }) => target === element.current && onClose()}
    >
      <div className="sheet">
        <header>
          {/* The heading takes the first focus, so that a phone's keyboard does not open. */}
          <h2 id={heading} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface FormProps {
  /** The label of the submit button. */
  action: string;
  /** May reject with a Refusal, which the form shows. */
  onSubmit(): Promise<unknown>;
  children: ReactNode;
}

export function Form({ action, onSubmit, children }: FormProps) {
  const [problem, setProblem] = useState("");
  const isBusy = useRef(false);
  async function submit(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onSubmit();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.message);
    } finally {
      isBusy.current = false;
    }
  }
  return (
    <form
      onInput={() => setProblem("")}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="fields">{children}</div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" className="button primary">
        {action}
      </button>
    </form>
  );
}

export interface MenuItem {
  icon: IconName;
  label: string;
  run(): void;
  isDangerous?: boolean;
}

type MenuProps = Omit<SheetProps, "children"> & {
  items: (MenuItem | false | undefined)[];
  children?: ReactNode;
};

export function Menu({ items, children, ...sheet }: MenuProps) {
  return (
    <Sheet {...sheet}>
      <div className="menu">
        {items.map(
          (item) =>
            item && (
              <Button
                key={item.label}
                className={item.isDangerous ? "item dangerous" : "item"}
                icon={item.icon}
                onClick={() => {
                  sheet.onClose();
                  item.run();
                }}
              >
                {item.label}
              </Button>
            ),
        )}
        {children}
      </div>
    </Sheet>
  );
}
