// A double tap must not play two moves, nor start a game and then play in it.

const doubleTapMilliseconds = 320;
const samePlacePixels = 32;

let last: { time: number; x: number; y: number; control: Element | null } | undefined;

/**
 * Drops the second tap of a double tap, if it lands in an element with `data-taps`. There "once"
 * drops one in the same place or on the same button, and "slow" drops any, for a child who drums on
 * the glass. A button with `data-repeats` may be tapped as fast as one likes.
 */
export function guardTaps(): void {
  const look = (event: MouseEvent) => {
    // A click with no detail comes from a key or a screen reader.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const tap = {
      time: event.timeStamp,
      x: event.clientX,
      y: event.clientY,
      control: event.target.closest("button"),
    };
    const rule = event.target.closest<HTMLElement>("[data-taps]")?.dataset.taps;
    const isSame = last?.control === tap.control;
    const isQuick = last !== undefined && tap.time - last.time < doubleTapMilliseconds;
    const isNear =
      last !== undefined && Math.hypot(tap.x - last.x, tap.y - last.y) < samePlacePixels;
    const mayRepeat = isSame && tap.control?.dataset.repeats !== undefined;
    if (rule && isQuick && (isSame || isNear || rule === "slow") && !mayRepeat) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = tap;
    }
  };
  addEventListener("click", look, { capture: true });
}
