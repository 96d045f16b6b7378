// Taps: a double tap must not play two moves, and a single one must drop its disc at once.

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

/**
 * A finger that lifts from a column clicks it directly. The browser would first act out a mouse's
 * arrival and press, which on a slow phone holds up the disc by a frame or two.
 */
export function quickenTaps(): void {
  const slidePixels = 12;
  let start: Touch | undefined;
  addEventListener("touchstart", ({ touches }) => {
    start = touches.length === 1 ? touches[0] : undefined;
  });
  const lift = (event: TouchEvent) => {
    const end = event.changedTouches[0];
    const column = event.target instanceof Element && event.target.closest(".columns button");
    if (!start || !end || !column || !event.cancelable) return;
    const { clientX, clientY } = end;
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > slidePixels) return;
    event.preventDefault();
    column.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  };
  addEventListener("touchend", lift, { passive: false });
}
