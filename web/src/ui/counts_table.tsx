import type { ReactNode } from "react";

interface CountsTableProps {
  title: string;
  /** The first heading is above the labels, and each of the others is above a column of counts. */
  headings: ReactNode[];
  rows: { label: ReactNode; bar: ReactNode; counts: number[] }[];
  /** What stands under the table, on the same card. */
  children?: ReactNode;
}

/** A card with a table in which each row has a label, a bar and numbers. With no rows it is left out. */
export function CountsTable({ title, headings, rows, children }: CountsTableProps) {
  if (rows.length === 0) return null;
  return (
    <section className="card">
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, bar, counts }, row) => (
            <tr key={row}>
              <th scope="row">
                {label}
                {bar}
              </th>
              {counts.map((count, column) => (
                <td key={column}>{count}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </section>
  );
}
