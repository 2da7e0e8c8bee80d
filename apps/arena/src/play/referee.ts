import { formatFen, parseFen, START_FEN } from "@ferz/board";
import { type Game, gameFrom, legalMoves, outcomeOf } from "@ferz/movegen";
import { formatSan, formatUciMove, parseUciMove } from "@ferz/notation";
import { type Color, type Move, type Random, unwrap } from "@ferz/types";
import type { UciClient } from "@ferz/uci/client";
import type { Opening } from "../book/opening";
import type { Ending, GameStart, MoveRecord, Warning, WarningKind } from "../record/game";
import type { Entrant } from "../settings/engine";
import type { Rules } from "../settings/rules";
import { isWeakened } from "../settings/strength";
import { Adjudicator } from "./adjudicator";
import { Clock, type Clocks, clockLimits } from "./clock";
import { breakdown, flagFall, forfeit, naturalEnding } from "./endings";
import { LineTree } from "./line-tree";
import { printable } from "./printable";
import { PvCheck } from "./pv-check";

/** Waited past the margin, only to learn how late a late move was. */
const OVERTIME_MS = 250;
const LONGEST_QUOTE = 2000;
/** An engine that is told to play weakly need not play, or prove, what it thinks best. */
const EXCUSED_IF_WEAKENED: readonly WarningKind[] = ["bestmove-not-in-pv", "false-mate"];

export interface GameSetup {
  /** White and Black. */
  readonly entrants: readonly Entrant[];
  readonly opening: Opening;
  readonly rules: Rules;
  /** Decides the handicap's moves. */
  readonly random: Random;
  readonly onMove: (move: MoveRecord) => void;
  readonly onWarning: (side: Color, warning: Omit<Warning, "engine" | "game" | "count">) => void;
}

/** Conducts one game. It trusts nothing that an engine says. */
export class Referee {
  readonly moves: MoveRecord[] = [];
  /** The game so far, with the PVs from here that have been checked. */
  private lines: LineTree;
  private readonly clocks: Clocks;
  private readonly adjudicator: Adjudicator;

  constructor(private readonly setup: GameSetup) {
    this.lines = LineTree.of(gameFrom(unwrap(parseFen(setup.opening.fen, setup.rules))));
    this.clocks = setup.entrants.map(({ limits }) => limits.tc && new Clock(limits.tc));
    this.adjudicator = new Adjudicator(setup.rules);
  }

  private get game(): Game {
    return this.lines.game;
  }

  get clockReadings(): GameStart["clocks"] {
    return [this.clocks[0]?.remaining ?? null, this.clocks[1]?.remaining ?? null];
  }

  playOpening(): void {
    for (const text of this.setup.opening.moves.match(/\S+/g) ?? []) {
      const move = parseUciMove(this.game.position, text);
      if (move === undefined) throw new Error(`the opening's move ${text} is not legal`);
      this.record(move, { source: "book" });
    }
  }

  /** The engines are White's and Black's, ready for a new game. */
  async playOut(engines: readonly UciClient[]): Promise<Ending> {
    for (;;) {
      const fault = this.playHandicap() ? undefined : await this.askForMove(engines[this.game.position.turn]);
      if (fault) return fault;
      const outcome = outcomeOf(this.game);
      const ending = outcome
        ? naturalEnding(outcome)
        : this.adjudicator.judge(this.game.position, this.moves.at(-1)?.score);
      if (ending) return ending;
    }
  }

  private playHandicap(): boolean {
    const { position } = this.game;
    const { random, entrants } = this.setup;
    const { handicap } = entrants[position.turn];
    if (handicap === 0 || random.below(1e6) >= handicap * 1e6) return false;
    const moves = legalMoves(position);
    this.record(moves[random.below(moves.length)], { source: "handicap", clock: this.pressClock(0) });
    return true;
  }

  /** Plays the engine's move, or returns the ending that its fault brings. */
  private async askForMove(engine: UciClient): Promise<Ending | undefined> {
    const { position } = this.game;
    const { entrants, opening, rules } = this.setup;
    const { limits, options, margin = rules.margin } = entrants[position.turn];
    const { movetime, nodes, depth } = limits;
    const clock = this.clocks[position.turn];
    const allowed = clock?.remaining ?? movetime ?? Infinity;
    const deadline = allowed + margin;
    const check = new PvCheck(this.lines);

    const asked = performance.now();
    const answer = await engine.go(
      {
        fen: opening.fen === START_FEN ? undefined : opening.fen,
        moves: this.moves.map(({ uci }) => uci),
      },
      { movetime, nodes, depth, ...(clock && clockLimits(this.clocks, clock)) },
      {
        timeout: allowed === Infinity ? rules.patience : deadline + OVERTIME_MS,
        onInfo: (info, line) => check.hear(info, line),
      },
    );
    if (!answer.ok) {
      const ranOut = answer.error.kind !== "crash" && performance.now() - asked > deadline;
      return ranOut ? flagFall(position) : breakdown(position.turn, answer.error);
    }

    const { bestMove, info, milliseconds, commands } = answer.value;
    const move = parseUciMove(position, bestMove);
    const findings = check.conclude(move === undefined ? undefined : { move, text: bestMove });
    for (const finding of findings.filter(
      ({ kind }) => !(EXCUSED_IF_WEAKENED.includes(kind) && isWeakened(options)),
    ))
      this.setup.onWarning(position.turn, {
        kind: finding.kind,
        ply: this.moves.length,
        message: printable(finding.message),
        fen: formatFen(position),
        commands,
        info: printable(finding.info.slice(0, LONGEST_QUOTE)),
      });

    if (milliseconds > deadline) return flagFall(position, milliseconds - allowed);
    if (move === undefined)
      return forfeit(
        position.turn,
        "illegal-move",
        `makes an illegal move: ${bestMove.slice(0, 20) || "(empty)"}`,
      );
    this.record(move, {
      score: info.score,
      depth: info.depth,
      nodes: info.nodes,
      time: Math.round(10 * milliseconds) / 10,
      clock: this.pressClock(milliseconds),
    });
    return undefined;
  }

  private pressClock(spent: number): number | undefined {
    const clock = this.clocks[this.game.position.turn];
    clock?.press(spent);
    return clock && Math.round(clock.remaining);
  }

  private record(move: Move, details: Omit<MoveRecord, "uci" | "san">): void {
    const before = this.game.position;
    const uci = formatUciMove(move, this.setup.rules.chess960);
    this.lines = this.lines.children.get(uci) ?? this.lines.add(uci, move);
    const record = {
      uci,
      san: formatSan(before, move, this.game.position),
      ...details,
    };
    this.moves.push(record);
    this.setup.onMove(record);
  }
}
