import { formatFen, parseFen, START_FEN } from "@ferz/board";
import { type Game, gameFrom, legalMoves, outcomeOf, play } from "@ferz/movegen";
import { formatSan, formatUciMove, parseUciMove } from "@ferz/notation";
import { type Color, type Move, opposite, type Random, unwrap } from "@ferz/types";
import type { Answer, GoLimits, UciClient, UciPosition } from "@ferz/uci/client";
import type { Opening } from "../book/opening";
import type { Ending, GameStart, MoveRecord, Warning, WarningKind } from "../record/game";
import type { Entrant } from "../settings/engine";
import type { Rules } from "../settings/rules";
import { isWeakened } from "../settings/strength";
import { Adjudicator } from "./adjudicator";
import { Clock, type Clocks, clockLimits } from "./clock";
import { breakdown, flagFall, forfeit, naturalEnding } from "./endings";
import { LineTree } from "./line-tree";
import { LONG_PAUSE_MS, watchForPauses } from "./pauses";
import { printable } from "./printable";
import { type Finding, PvCheck } from "./pv-check";
import type { Tablebases } from "./tablebases";

/** Waited past the margin before `stop`, only to learn how late a late move was. */
const OVERTIME_MS = 250;
/** Waited after that, to tell a late engine from one that has hung. A lower `patience` replaces it. */
const GRACE_MS = 5000;
const LONGEST_QUOTE = 2000;
/** An engine that is told to play weakly need not play, or prove, what it thinks best. */
const EXCUSED_IF_WEAKENED: readonly WarningKind[] = ["bestmove-not-in-pv", "false-mate"];

export interface GameSetup {
  /** White and Black. */
  readonly entrants: readonly Entrant[];
  readonly opening: Opening;
  readonly rules: Rules;
  readonly tablebases?: Tablebases;
  /** Decides the handicap's moves. */
  readonly random: Random;
  readonly onMove: (move: MoveRecord) => void;
  readonly onWarning: (side: Color, warning: Omit<Warning, "engine" | "game" | "count">) => void;
}

/** The arena stood still for so many milliseconds that the game does not count. */
export interface VoidGame {
  readonly pause: number;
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
  async playOut(engines: readonly UciClient[]): Promise<Ending | VoidGame> {
    for (;;) {
      const engine = engines[this.game.position.turn];
      const answer = this.playHandicap() ? undefined : await this.askForMove(engine);
      if (answer && !("bestMove" in answer)) return answer;
      const ending = this.judge();
      if (ending) return ending;
      if (answer?.ponderMove) this.startPondering(engine, answer.ponderMove);
    }
  }

  private judge(): Ending | undefined {
    const { position } = this.game;
    const outcome = outcomeOf(this.game);
    if (outcome) return naturalEnding(outcome);
    return (
      this.setup.tablebases?.judge(position) ?? this.adjudicator.judge(position, this.moves.at(-1)?.score)
    );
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

  /** Plays the engine's move and returns its answer, unless the game ends before that. */
  private async askForMove(engine: UciClient): Promise<Answer | Ending | VoidGame> {
    const { position } = this.game;
    const { entrants, rules } = this.setup;
    const { limits, margin = rules.margin } = entrants[position.turn];
    const allowed = this.clocks[position.turn]?.remaining ?? limits.movetime ?? Infinity;
    const isTimed = allowed < Infinity;
    const deadline = allowed + margin;
    const stopAfter = deadline + OVERTIME_MS;
    const check = new PvCheck(this.lines);

    const pauseSoFar = watchForPauses();
    const answer = await engine.go(this.uciPosition(), this.limitsFor(position.turn), {
      stopAfter,
      timeout: isTimed ? stopAfter + Math.min(GRACE_MS, rules.patience) : rules.patience,
      onInfo: (info, line) => check.hear(info, line),
    });
    const pause = pauseSoFar();
    if (pause >= LONG_PAUSE_MS && (isTimed || !answer.ok)) return { pause };
    if (!answer.ok) {
      const timedOut = "milliseconds" in answer.error;
      return isTimed && timedOut ? flagFall(position) : breakdown(position.turn, answer.error);
    }

    const { bestMove, info, milliseconds, isPonderHit } = answer.value;
    const move = parseUciMove(position, bestMove);
    this.warn(check.conclude(move === undefined ? undefined : { move, text: bestMove }), answer.value);
    if (milliseconds - pause > deadline) return flagFall(position, milliseconds - allowed);
    if (milliseconds > deadline) return { pause };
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
      ponderHit: isPonderHit || undefined,
    });
    return answer.value;
  }

  /** For the side that has just moved, if it ponders and the game would go on after the reply that it expects. */
  private startPondering(engine: UciClient, expected: string): void {
    const { game } = this;
    const side = opposite(game.position.turn);
    const reply = this.setup.entrants[side].ponder ? parseUciMove(game.position, expected) : undefined;
    if (reply === undefined || outcomeOf(play(game, reply))) return;
    engine.ponder(this.uciPosition(formatUciMove(reply, this.setup.rules.chess960)), this.limitsFor(side));
  }

  private uciPosition(...further: string[]): UciPosition {
    const { fen } = this.setup.opening;
    return {
      fen: fen === START_FEN ? undefined : fen,
      moves: this.moves.map(({ uci }) => uci).concat(further),
    };
  }

  private limitsFor(side: Color): GoLimits {
    const { movetime, nodes, depth } = this.setup.entrants[side].limits;
    const clock = this.clocks[side];
    return { movetime, nodes, depth, ...(clock && clockLimits(this.clocks, clock)) };
  }

  private warn(findings: readonly Finding[], { commands }: Answer): void {
    const { position } = this.game;
    for (const { kind, message, info } of findings) {
      if (EXCUSED_IF_WEAKENED.includes(kind) && isWeakened(this.setup.entrants[position.turn].options))
        continue;
      this.setup.onWarning(position.turn, {
        kind,
        ply: this.moves.length,
        message: printable(message),
        fen: formatFen(position),
        commands,
        info: printable(info.slice(0, LONGEST_QUOTE)),
      });
    }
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
