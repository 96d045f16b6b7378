import type { ReactNode } from "react";
import { useKeys } from "../keys";
import { Button, IconButton } from "./controls";

interface Props {
  onBack?: (() => void) | false;
  onNext?: (() => void) | false;
  /** The label of the wide button. The default is "Next". */
  label?: string;
  /** True if the wide button is highlighted. By default, only "Next" is. */
  isPrimary?: boolean;
  /** Buttons to show in place of the wide button. */
  children?: ReactNode;
}

/** The Back and Next buttons for the steps of a review, an explanation or a lesson. */
export function Stepper({ onBack, onNext, label, isPrimary = !label, children }: Props) {
  useKeys({ ArrowLeft: onBack, ArrowRight: !label && onNext });
  return (
    <div className="buttons">
      <IconButton
        className="button narrow"
        icon="back"
        label="Step back"
        data-repeats
        isDisabled={!onBack}
        onClick={onBack || undefined}
      />
      {children || (
        <Button
          className={isPrimary ? "button primary" : "button"}
          data-repeats
          isDisabled={!onNext}
          onClick={onNext || undefined}
        >
          {label ?? "Next"}
        </Button>
      )}
    </div>
  );
}
