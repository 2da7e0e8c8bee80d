import { useWidth } from "@ferz/ui";
import type { ComponentChildren, JSX } from "preact";
import type { MatchInfo } from "../../record/match";
import { toneOf } from "./format";

/** In pixels, about what a column needs. */
const WIDTHS = { text: 140, figure: 76 };

export interface Column<Row> {
  readonly label: string;
  /** `title` is text that a narrow table gives a line of its own, with no label. Figures need no class. */
  readonly class?: string;
  /** In pixels, if its figures are longer than most. */
  readonly width?: number;
  readonly cell: (row: Row) => ComponentChildren;
}

interface TableProps<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
  readonly rowProps?: (row: Row) => JSX.HTMLAttributes<HTMLTableRowElement>;
}

/** Where its columns do not fit side by side, each row becomes a block of labelled cells. */
export function Table<Row>({ label, columns, rows, rowProps }: TableProps<Row>): JSX.Element {
  const [frame, width] = useWidth();
  const needed = columns.reduce(
    (sum, column) => sum + (column.width ?? (column.class ? WIDTHS.text : WIDTHS.figure)),
    0,
  );
  return (
    <div class={width < needed ? "table stacked" : "table"} ref={frame}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.label} class={column.class}>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place} {...rowProps?.(row)}>
              {columns.map((column) => (
                <td key={column.label} class={column.class} data-label={column.label}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const nameOf = (match: MatchInfo, engine: number): JSX.Element => (
  <span class={`name ${toneOf(engine)}`}>{match.engines[engine].name}</span>
);
