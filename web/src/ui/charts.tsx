import { dayInWords } from "../words";

export function KeyFigure({ value, label }: { value: string; label: string }) {
  return (
    <div className="card figure">
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** A stacked bar. It is hidden from screen readers, because its numbers are shown beside it. */
export function Bar({ parts }: { parts: [kind: string, amount: number][] }) {
  return (
    <span className="bar" aria-hidden="true">
      {parts.map(
        ([kind, amount]) =>
          amount > 0 && <i key={kind} className={kind} style={{ flexGrow: amount }} />,
      )}
    </span>
  );
}

/** A line chart of the rating over time. It needs at least two points. */
export function RatingChart({ points }: { points: { date: string; rating: number }[] }) {
  const values = points.map(({ rating }) => rating);
  const lowest = 50 * Math.floor(Math.min(...values) / 50);
  const highest = 50 * Math.floor(Math.max(...values) / 50) + 50;
  const x = (index: number) => (100 * index) / (points.length - 1);
  const y = (value: number) => (100 * (highest - value)) / (highest - lowest);
  const line = values.map((value, index) => `${x(index)} ${y(value)}`).join("L");
  return (
    <div
      className="rating-chart"
      role="img"
      aria-label={`Puzzle rating: ${values.slice(-10).join(", ")}`}
    >
      <div className="scale">
        {[highest, (lowest + highest) / 2, lowest].map((value) => (
          <span key={value}>{value}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0H100M0 50H100M0 100H100" className="grid" />
        <path d={`M0 100L${line}V100Z`} className="area" />
        <path d={`M${line}`} className="line" />
        <path d={`M100 ${y(values.at(-1) ?? 0)}h0`} className="dot" />
      </svg>
      <div className="days">
        <span>{dayInWords(points[0]?.date ?? "")}</span>
        <span>{dayInWords(points.at(-1)?.date ?? "")}</span>
      </div>
    </div>
  );
}
