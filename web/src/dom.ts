// Elements are only ever made here, and words only ever become text nodes.

type Attributes = Record<string, string | number | boolean | undefined>;
type Child = Node | string | false | undefined;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

const drawn = new WeakMap<Element, string>();

/** Draws `parent` again if `data` has changed. The focus stays with the same `data-key`. */
export function redraw(parent: Element, data: unknown, draw: () => Child[]): void {
  const state = JSON.stringify(data) ?? "";
  if (drawn.get(parent) === state) return;
  drawn.set(parent, state);
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren();
  fill(parent, {}, draw());
  if (focused) {
    const keyed = [...parent.querySelectorAll<HTMLElement>("[data-key]")];
    const key = focused.getAttribute("data-key");
    (keyed.find((each) => each.dataset.key === key) ?? keyed[0])?.focus({ preventScroll: true });
  }
}

export function setText(element: Element, words: string): void {
  redraw(element, words, () => [words]);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
