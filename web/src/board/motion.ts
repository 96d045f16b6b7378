// The animations of falling discs and of confetti. Both move by transforms, which need no layout.

import { overview } from "../api/overview";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function isMotionOff(): boolean {
  return !overview.value?.settings.animates || reducedMotion.matches;
}

/** Returns the milliseconds that a disc takes to fall that many cells, before it bounces. */
export function timeToFall(cells: number): number {
  return isMotionOff() ? 0 : 110 * Math.sqrt(cells) + 40;
}

export function fall(disc: Element, cells: number, delay: number): void {
  if (isMotionOff()) return;
  const [down, up] = ["cubic-bezier(.4,0,.9,.6)", "cubic-bezier(.1,.4,.6,1)"];
  const raised = (percent: number) => ({ transform: `translateY(${-percent}%)`, opacity: 1 });
  disc.animate(
    [
      { ...raised(100 * cells), easing: down },
      { ...raised(0), offset: 0.7, easing: up },
      { ...raised(4 * cells), offset: 0.85, easing: down },
      raised(0),
    ],
    { duration: timeToFall(cells) / 0.7, delay, fill: "backwards" },
  );
}

export function throwConfetti(over: Element | null, delay: number): void {
  if (!over || isMotionOff()) return;
  const reach = over.clientWidth / 2;
  for (let count = 0; count < 42; count++) {
    const piece = over.appendChild(document.createElement("i"));
    piece.className = "confetti";
    piece.style.background = ["#fff", "#5b9dff", "#ffc531", "#3ddc8c"][count % 4] as string;
    const [x, y] = [(2 * Math.random() - 1) * reach * 0.9, -(0.2 + 0.6 * Math.random()) * reach];
    const pose = (part: number, height: number) =>
      `translate(${x * part}px, ${height}px) rotate(${720 * part + 20 * count}deg)`;
    piece.animate(
      [
        { transform: pose(0, 0), opacity: 1, easing: "ease-out" },
        { transform: pose(0.7, y), opacity: 1, offset: 0.4, easing: "ease-in" },
        { transform: pose(1, y + reach), opacity: 0 },
      ],
      { duration: 1100 + 500 * Math.random(), delay },
    ).onfinish = () => piece.remove();
  }
}
