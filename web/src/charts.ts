// The graph of a review, and the charts of progress.

import { button, html, svg } from "./dom";
import type { Act, Board, Chart, Graph } from "./messages";
import { fills } from "./shapes";

/** The first player's colour rises with their chance. Each move is a button. */
export function reviewGraph(
  graph: Graph,
  [first, second]: Board["players"],
  act: Act,
): HTMLElement {
  const width = graph.points.length;
  const edge = graph.points.map((point, move) => `${move + 0.5} ${100 * (1 - point.chance)}`);
  const end = 100 * (1 - (graph.points[width - 1]?.chance ?? 0.5));
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("rect", { width, height: 100, fill: fills[second.colour] }),
    svg("path", {
      d: `M0 100V50L${edge.join("L")}L${width} ${end}V100Z`,
      fill: fills[first.colour],
    }),
    svg("rect", { y: 49.5, width, height: 1, fill: "#1e2942", opacity: 0.5 }),
  );
  const moves = graph.points.map((point, move) => {
    const chance = `${first.name} ${Math.round(100 * point.chance)}%`;
    const label = `Move ${move + 1}: ${chance}${point.isMistake ? ", a mistake" : ""}`;
    const dot = point.isMistake && html("i");
    if (dot) dot.style.top = `${6 + 88 * (1 - point.chance)}%`;
    const isCurrent = move === graph.step;
    // The arrow keys go through them, so one stop for Tab is enough.
    const attributes = { "aria-label": label, title: label, "aria-current": isCurrent };
    const element = button(
      { ...attributes, tabindex: move === Math.min(graph.step, width - 1) ? 0 : -1 },
      () => act({ act: "step", number: move - graph.step }),
      dot,
    );
    if (element.tabIndex === 0) element.dataset.key = "move";
    return element;
  });
  return html(
    "figure",
    { class: "graph" },
    html("figcaption", {}, "Winning chance"),
    html("div", {}, picture, ...moves),
  );
}

function lineChart({ title, points }: Chart): Element {
  const values = points.map((point) => point.value);
  const lowest = 50 * Math.floor(Math.min(...values) / 50);
  const highest = 50 * Math.floor(Math.max(...values) / 50) + 50;
  const x = (place: number) => 48 + (342 * place) / (points.length - 1);
  const y = (value: number) => 130 - (120 * (value - lowest)) / (highest - lowest);
  const last = points[points.length - 1];
  return svg(
    "svg",
    {
      viewBox: "0 0 400 155",
      role: "img",
      "aria-label": `${title}: ${values.slice(-10).join(", ")}`,
    },
    ...[lowest, (lowest + highest) / 2, highest].flatMap((value) => [
      svg("path", { d: `M48 ${y(value)}H390`, class: "grid" }),
      svg("text", { x: 42, y: y(value) + 4, "text-anchor": "end" }, `${value}`),
    ]),
    svg("polyline", { points: values.map((v, place) => `${x(place)},${y(v)}`).join(" ") }),
    ...points.map(({ label, value }, place) =>
      svg("circle", { cx: x(place), cy: y(value), r: 3.5 }, svg("title", {}, `${label}: ${value}`)),
    ),
    svg("text", { x: 48, y: 150 }, points[0]?.label),
    svg("text", { x: 390, y: 150, "text-anchor": "end" }, last?.label),
  );
}

function barChart({ points, most }: Chart): Element {
  const rows = points.flatMap(({ label, value }) => {
    const bar = html("i");
    bar.style.width = `${(100 * value) / most}%`;
    return [html("span", {}, label), html("div", {}, bar), html("b", {}, `${value}`)];
  });
  return html("div", { class: "bars" }, ...rows);
}

export function chart(data: Chart): HTMLElement {
  const drawing = data.isLine ? lineChart(data) : barChart(data);
  return html("figure", { class: "chart" }, html("figcaption", {}, data.title), drawing);
}
