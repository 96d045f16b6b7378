// Global handling of taps. A double tap must not play two moves, and a single tap must drop its
// disc without delay.

const doubleTapMilliseconds = 320;
const samePlacePixels = 32;

let last: { time: number; x: number; y: number; control: Element | null } | undefined;

/**
 * Ignores the second tap of a double tap inside an element that has `data-taps`. The value "once"
 * ignores a second tap in the same place or on the same button. The value "slow" ignores any quick
 * second tap, for a child who drums on the screen. A button with `data-repeats` accepts every tap.
 */
export function ignoreDoubleTaps(): void {
  const filterClick = (event: MouseEvent) => {
    // A click whose `detail` is 0 comes from the keyboard or a screen reader.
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
  addEventListener("click", filterClick, { capture: true });
}

/**
 * Clicks a column as soon as a finger lifts from it. The browser would first emulate the mouse
 * events, which on a slow phone delays the disc by a frame or two.
 */
export function speedUpColumnTaps(): void {
  const slidePixels = 12;
  let start: Touch | undefined;
  addEventListener("touchstart", ({ touches }) => {
    start = touches.length === 1 ? touches[0] : undefined;
  });
  const clickColumn = (event: TouchEvent) => {
    const end = event.changedTouches[0];
    const column = event.target instanceof Element && event.target.closest(".columns button");
    if (!start || !end || !column || !event.cancelable) return;
    const { clientX, clientY } = end;
    if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > slidePixels) return;
    event.preventDefault();
    column.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  };
  addEventListener("touchend", clickColumn, { passive: false });
}
