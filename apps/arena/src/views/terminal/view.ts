import type { WriteStream } from "node:tty";
import type { MatchEvent, Observer } from "../../record/events";
import type { GameRecord, Warning } from "../../record/game";
import type { MatchInfo, Parameter } from "../../record/match";
import type { Standings } from "../../record/standings";
import { formatValue } from "../../stats/tuned-values";
import { describeWarning, formatElo, formatLlr, formatRecord, formatScore } from "../format";
import { BOARD_WIDTH, LiveBoard } from "./board";

const FRAME_MS = 100;
const GAP = "   ";
const BAR_WIDTH = 20;
/** The boards, their captions and the status line. */
const PANEL_ROWS = 16;
/** A longer match lists only its faults, and off a terminal its standings every so often. */
const LISTED_GAMES = 200;
const STATUS_MS = 10_000;
/** Of a tune's parameters, the status shows those that have moved furthest. */
const LISTED_PARAMETERS = 4;

/** A match's progress: a line for each game and, on a terminal, the running boards below those. */
export class TerminalView implements Observer {
  private names: string[] = [];
  private plannedGames = 0;
  private parameters: readonly Parameter[] = [];
  private standings: Standings | undefined;
  private readonly boards: (LiveBoard | undefined)[] = [];
  private panelRows = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly isLive: boolean;

  constructor(private readonly stream: WriteStream) {
    this.isLive = Boolean(stream.isTTY) && process.env.TERM !== "dumb";
  }

  notify(event: MatchEvent): void {
    switch (event.type) {
      case "match-started":
        this.standings = event.standings;
        this.begin(event.match);
        break;
      case "game-started":
        this.boards[event.slot] = new LiveBoard(event.game, this.names);
        break;
      case "move":
        this.boards[event.slot]?.moves.push(event.move);
        break;
      case "game-voided":
        this.print(
          `note: the arena stood still for ${(event.pause / 1000).toFixed(1)} s, so game ${event.game + 1} is played again`,
        );
        break;
      case "game-finished": {
        // The standings list the kinds of warning in the order that they came up.
        const firstOfTheirKind = event.standings.warnings.slice(this.standings?.warnings.length);
        this.standings = event.standings;
        if (event.slot !== null && (this.plannedGames <= LISTED_GAMES || event.game.culprit))
          this.print(this.describe(event.game));
        if (event.slot !== null) for (const warning of firstOfTheirKind) this.warn(warning);
        break;
      }
      case "match-finished":
        this.print("");
        this.end();
        break;
    }
  }

  async close(): Promise<void> {
    this.end();
  }

  private begin({ engines, plannedGames, parameters = [] }: MatchInfo): void {
    this.parameters = parameters;
    this.names = engines.map(({ name }) => name);
    this.plannedGames = plannedGames;
    const purpose = this.standings?.sprt ? "an SPRT of up to " : parameters.length > 0 ? "a tune of " : "";
    this.print(`${this.names.join(" vs ")}: ${purpose}${plannedGames} games\n`);
    if (this.isLive) this.timer = setInterval(() => this.drawPanel(), FRAME_MS);
    else if (plannedGames > LISTED_GAMES)
      this.timer = setInterval(() => this.print(this.status()), STATUS_MS);
  }

  private end(): void {
    clearInterval(this.timer);
    this.stream.write(this.erasure());
  }

  private describe({ index, white, black, result, reason, transcript }: GameRecord): string {
    const width = Math.max(...this.names.map((name) => name.length));
    const number = String(index + 1).padStart(String(this.plannedGames).length);
    const score = result === "1/2-1/2" ? "½-½" : result;
    const line = `${number}  ${this.names[white].padEnd(width)}  ${score}  ${this.names[black].padEnd(width)}  ${reason}`;
    return transcript ? `${line}; see ${transcript}` : line;
  }

  private warn(warning: Warning): void {
    const lines = describeWarning(warning, this.names[warning.engine]);
    this.print(`warning: ${lines.join("\n")}\n  More of this kind are counted, and not shown.`);
  }

  private status(): string {
    if (!this.standings) return "";
    const { finishedGames, elo, sprt, values } = this.standings;
    if (values) return [`${finishedGames}/${this.plannedGames}`, ...this.furthestMoved(values)].join("  ");
    return [
      `${finishedGames}/${this.plannedGames}`,
      `${this.names[0]} ${formatRecord(this.standings)}`,
      ...(finishedGames > 0 ? [formatScore(this.standings)] : []),
      ...((elo.low ?? elo.high) === null ? [] : [`Elo ${formatElo(elo, 0)}`]),
      ...(sprt ? [formatLlr(sprt)] : []),
    ].join("  ");
  }

  private furthestMoved(values: readonly number[]): string[] {
    return this.parameters
      .map((parameter, at) => ({
        nudges: Math.abs(values[at] - parameter.start) / parameter.cEnd,
        text: `${parameter.name} ${formatValue(parameter, parameter.start)}→${formatValue(parameter, values[at])}`,
      }))
      .sort((one, other) => other.nudges - one.nudges)
      .slice(0, LISTED_PARAMETERS)
      .map(({ text }) => text);
  }

  private drawPanel(): void {
    const columns = this.stream.columns || 80;
    const hasRoom = (this.stream.rows || 24) > PANEL_ROWS && this.stream.hasColors(256);
    const room = hasRoom ? Math.floor(columns / (BOARD_WIDTH + GAP.length)) : 0;
    const boards = this.boards.slice(0, room).flatMap((board) => (board ? [board.draw()] : []));
    const rows = boards[0]?.map((_, row) => boards.map((board) => board[row]).join(GAP)) ?? [];

    const done = Math.round((BAR_WIDTH * (this.standings?.finishedGames ?? 0)) / this.plannedGames);
    const bar = this.standings?.sprt ? "" : `${"█".repeat(done).padEnd(BAR_WIDTH, "░")}  `;
    const lines = ["", ...rows, "", (bar + this.status()).slice(0, columns - 1)];
    this.stream.write(`${this.erasure()}${lines.join("\n")}\n`);
    this.panelRows = lines.length;
  }

  /** Takes the panel away. It goes out in one write with what replaces it, so that nothing flickers. */
  private erasure(): string {
    const rows = this.panelRows;
    this.panelRows = 0;
    return rows > 0 ? `\r\x1b[${rows}A\x1b[J` : "";
  }

  private print(line: string): void {
    this.stream.write(`${this.erasure()}${line}\n`);
  }
}
