// `--player`: one player's figures across games, as text or JSON.
import type { Figure, MotifFigure, Place } from "@ferz/api";
import { type Played, reportOf } from "@ferz/api/player";
import { MOTIF_NAMES } from "@ferz/api/words";
import { fail } from "@ferz/command/exit";
import { plyOfFen } from "@ferz/notation";
import { markedMove } from "./summary";

/** What a game adds to the figures. */
export interface PlayerGame {
  readonly game: number;
  /** Only where there are several. */
  readonly file?: string;
  /** Of both players. */
  readonly names: readonly string[];
  /** Empty unless the player is one of them. */
  readonly played: readonly Played[];
}

/** Of a figure's positions, in the text. */
const SHOWN = 3;

export function describeGames(player: string, all: readonly PlayerGame[], isJson = false): string {
  const games = all.filter(({ played }) => played.length > 0);
  if (games.length === 0) fail(`no game has a move by "${player}"${likelyNames(all)}`);
  const report = reportOf(
    player,
    games.map(({ played }) => played),
  );

  function positionOf(place: Place): { game: number; file?: string; move: string; fen: string } {
    const { game, file, played } = games[place.game];
    const { fen, verdict } = played.find(({ ply }) => ply === place.ply) as Played;
    return { file, game, move: markedMove(verdict, plyOfFen(fen)), fen };
  }
  if (isJson)
    return `${JSON.stringify(report, (key, value) => (key === "positions" ? value.map(positionOf) : value))}\n`;

  function where(places: readonly Place[]): string {
    const shown = places.slice(0, SHOWN).map(positionOf);
    const names = shown.map(({ file, game, move }) => `${file ? `${file} ` : ""}game ${game}: ${move}`);
    return [...names, ...(places.length > SHOWN ? [`${places.length - SHOWN} more`] : [])].join(", ");
  }
  const figures = (title: string, rows: readonly Figure[]): Table => [
    [title, "Games", "Moves", "Accuracy", "Mistakes", "Blunders", "Where"],
    ...rows.map((row) => [
      row.name,
      row.games,
      row.moves,
      `${row.accuracy ?? "-"}%`,
      row.mistake,
      row.blunder,
      where(row.positions),
    ]),
  ];
  const tactics = (title: string, rows: readonly MotifFigure[]): Table => [
    [title, "Games", "Times", "Where"],
    ...rows.map(({ motif, games, positions }) => [
      MOTIF_NAMES[motif],
      games,
      positions.length,
      where(positions),
    ]),
  ];
  const tables = [
    figures(player, [report.overall]),
    figures("Phase", report.byPhase),
    figures("Colour", report.byColor),
    figures("Opening", report.byOpening),
    figures("Time left", report.byTimeLeft),
    tactics("Tactics allowed", report.allowed),
    tactics("Tactics missed", report.missed),
  ].filter((table) => table.length > 1);
  const width = Math.max(...tables.flat().map(([name]) => String(name).length));
  return tables.map((table) => formatTable(table, width)).join("\n");
}

/** A heading, then rows of a name, some numbers and a text. */
type Table = readonly (readonly (string | number)[])[];

function formatTable(table: Table, nameWidth: number): string {
  const widths = table[0].map((title) => String(title).length);
  const aligned = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(nameWidth) : cell.padStart(widths[column]);
  return table.map((row) => `${row.map(String).map(aligned).join("  ").trimEnd()}\n`).join("");
}

function likelyNames(games: readonly PlayerGame[]): string {
  const counts = new Map<string, number>();
  for (const name of games.flatMap(({ names }) => names)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].sort(([, a], [, b]) => b - a).slice(0, SHOWN);
  return names.length > 0
    ? `. The most frequent names are ${names.map(([name]) => `"${name}"`).join(", ")}`
    : "";
}
