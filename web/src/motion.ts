// Falling discs and a win's confetti.

import { html } from "./dom";

/** In milliseconds, up to the first touch. */
export function timeToFall(cells: number): number {
  return 110 * Math.sqrt(cells) + 40;
}

export function fall(disc: SVGElement, cells: number, delay: number): void {
  const [down, up] = ["cubic-bezier(.4,0,.9,.6)", "cubic-bezier(.1,.4,.6,1)"];
  const raised = (units: number) => ({ transform: `translateY(${-units}px)` });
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

export function fadeIn(element: Element, delay: number): void {
  element.animate([{ opacity: 0 }, { opacity: 1 }], { duration: 250, delay, fill: "backwards" });
}

export function confetti(over: HTMLElement, colour: string, delay: number): void {
  const reach = over.clientWidth / 2;
  for (let count = 0; count < 48; count++) {
    const piece = over.appendChild(html("i", { class: "confetti" }));
    piece.style.background = count % 3 === 0 ? "#fff" : colour;
    const [x, y] = [(2 * Math.random() - 1) * reach * 0.9, -(0.2 + 0.7 * Math.random()) * reach];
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
