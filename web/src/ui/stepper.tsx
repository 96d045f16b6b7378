import type { ReactNode } from "react";
import { useKeys } from "../keys";
import { Button, IconButton } from "./controls";

interface Props {
  onBack?: (() => void) | false;
  onNext?: (() => void) | false;
  /** The words on the wide button, in place of "Next". */
  label?: string;
  /** The wide button is the thing to do. By default that is so only for "Next". */
  isAdvised?: boolean;
  /** In place of the wide button. */
  children?: ReactNode;
}

/** The buttons that go through the steps of a review, an explanation or a lesson. */
export function Stepper({ onBack, onNext, label, isAdvised = !label, children }: Props) {
  useKeys({ ArrowLeft: onBack, ArrowRight: !label && onNext });
  return (
    <div className="buttons">
      <IconButton
        className="button narrow"
        icon="back"
        label="Step back"
        data-repeats
        isOff={!onBack}
        onClick={onBack || undefined}
      />
      {children || (
        <Button
          className={isAdvised ? "button primary" : "button"}
          data-repeats
          isOff={!onNext}
          onClick={onNext || undefined}
        >
          {label ?? "Next"}
        </Button>
      )}
    </div>
  );
}
