// The screen that explains, one move at a time, why a position is won, lost or drawn. The user can
// try other defences.

import type { Defence } from "../api/calls";
import { useCall } from "../api/client";
import { goBack, updateRoute, useRoute } from "../routing";
import { Button } from "../ui/controls";
import { BoardScreen, Failure, StepCard } from "../ui/layouts";
import { Stepper } from "../ui/stepper";

export function ExplanationScreen() {
  const { link, place } = useRoute<{ tried: Defence[]; step: number }>();
  const { tried, step: number } = place ?? { tried: [], step: 0 };
  const position = useCall("position", { link }).reply;
  const { reply, error } = useCall("explanation", { link, tried });
  if (error) return <Failure title="That can't be explained" reason={error} />;

  const steps = reply?.steps ?? [];
  const step = steps[number];
  const show = (next: number, defences = tried) =>
    updateRoute({ place: { tried: defences, step: next } });
  const lastTry = tried.at(-1);
  const back =
    number > 0 ? () => show(number - 1) : lastTry && (() => show(lastTry.step, tried.slice(0, -1)));
  const isLast = number === steps.length - 1;
  const board = step?.board ?? position?.board;
  const firstHeading = lastTry ? "Another defence" : "Who can win";
  return (
    <BoardScreen
      title="Who can win, and why"
      progress={(number + 1) / (steps.length || 10)}
      board={
        board &&
        position && {
          board,
          players: position.players,
          showsRowNumbers: true,
          enabledColumns: step?.triable ?? [],
          onColumn: step && ((column) => show(0, [...tried, { step: number, column }])),
        }
      }
      actions={
        <Stepper onBack={back} onNext={step && !isLast && (() => show(number + 1))}>
          {isLast && (
            <Button className="button primary" onClick={() => goBack()}>
              Done
            </Button>
          )}
        </Stepper>
      }
    >
      <StepCard step={step && { ...step, heading: number === 0 ? firstHeading : "How it goes on" }}>
        {step?.triable.includes(true) && <small>Tap a column to try another defence.</small>}
      </StepCard>
    </BoardScreen>
  );
}
