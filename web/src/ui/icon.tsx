// Each icon is a stroked SVG path on a grid of 24 by 24 units.

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const paths = {
  analyse: `${ring(11, 11, 6.5)}M16 16l4.5 4.5`,
  back: "M14.5 5.5 8 12l6.5 6.5",
  calendar: "M5 6h14v14H5zM5 10.5h14M9 3.5v4M15 3.5v4",
  chart: "M5 20v-7M12 20V5M19 20V10",
  chat: "M5 5h14a1.5 1.5 0 0 1 1.5 1.5v8a1.5 1.5 0 0 1-1.5 1.5h-8l-4.5 4v-4H5a1.5 1.5 0 0 1-1.5-1.5v-8A1.5 1.5 0 0 1 5 5z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  edit: "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  eye: `M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12z${ring(12, 12, 2.5)}`,
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7.5 1.2 1 1.7 1.8 2C9.5 8.5 10 5.5 12 3z",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  games: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
  hint: "M9.5 17v-1c0-1.5-3.5-3-3.5-6.5a6 6 0 0 1 12 0c0 3.5-3.5 5-3.5 6.5v1zM10 20.5h4",
  learn: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.8v4.7c3 2.7 8 2.7 11 0v-4.7",
  leave: "M10 4.5H5v15h5M10.5 12H20m-4-4 4 4-4 4",
  link: "M10.5 13.5a4 4 0 0 0 5.7 0l3-3a4 4 0 0 0-5.7-5.7l-1 1M13.5 10.5a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1",
  more: `${ring(5, 12, 0.8)}${ring(12, 12, 0.8)}${ring(19, 12, 0.8)}`,
  paste: "M8.5 5.5H5.5v15h13v-15h-3M8.5 3.5h7v4h-7z",
  person: `${ring(12, 8, 3.8)}M4.5 20.5c.5-7.5 14.5-7.5 15 0`,
  play: `${ring(12, 12, 8.5)}${ring(12, 12, 3.5)}`,
  plus: "M12 5v14M5 12h14",
  redo: "m15 5 4.5 4.5L15 14m4.5-4.5H9.5a5 5 0 0 0 0 10H13",
  settings: `M4 8h8.5M17.5 8H20M4 16h2.5M11.5 16H20${ring(15, 8, 2.5)}${ring(9, 16, 2.5)}`,
  star: "m12 3.5 2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z",
  start: "M8 5.5v13l10.5-6.5z",
  trophy:
    "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 4 5M16.5 6H20c0 3.5-1.5 5-4 5M12 14v5.5M8.5 20h7",
  target: `${ring(12, 12, 8.5)}${ring(12, 12, 4.5)}M12 12h.01`,
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  undo: "M9 5 4.5 9.5 9 14M4.5 9.5h10a5 5 0 0 1 0 10H11",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14",
  why: `${ring(12, 12, 8.5)}M9.5 9.7c.2-3 5-2.9 5 0 0 1.8-2.5 1.8-2.5 3.7M12 16.5h.01`,
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
