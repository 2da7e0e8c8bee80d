import type { Position } from "@ferz/board";
import { findTables, Prober, type TableFile, Wdl } from "@ferz/syzygy";
import { colorName, countOnes, EMPTY, err, ok, opposite, type Result } from "@ferz/types";
import type { Ending } from "../record/game";
import type { TablebaseRule } from "../settings/rules";
import { DRAW, winFor } from "./endings";

/** Adjudicates by Syzygy tables. It opens each when it is first needed, and a corrupt one then ends the match. */
export class Tablebases {
  private readonly prober: Prober;
  private readonly mostPieces: number;

  private constructor(
    private readonly rule: TablebaseRule,
    files: readonly TableFile[],
  ) {
    this.prober = new Prober(files, (message) => {
      throw new Error(`--tb: ${message}`);
    });
    this.mostPieces = Math.min(
      rule.pieces ?? Infinity,
      Math.max(...files.map(({ material }) => material.length)),
    );
  }

  static async open(rule: TablebaseRule | undefined): Promise<Result<Tablebases | undefined, string>> {
    if (!rule) return ok(undefined);
    const { files, faults } = await findTables(rule.folders);
    if (faults.length > 0) return err(`--tb: ${faults[0]}`);
    const needed = files.filter(({ kind }) => kind === "wdl");
    return needed.length > 0
      ? ok(new Tablebases(rule, needed))
      : err(`--tb: ${rule.folders} holds no .rtbw file`);
  }

  judge(position: Position): Ending | undefined {
    // A table knows no castling, and takes the fifty moves to start now.
    if (position.halfmoves > 0 || position.castlingRooks !== EMPTY) return undefined;
    const wdl = countOnes(position.occupied()) > this.mostPieces ? undefined : this.prober.wdl(position);
    if (wdl === undefined) return undefined;

    const { ignoreFifty, results } = this.rule;
    const isDrawn = ignoreFifty ? wdl === Wdl.Draw : wdl !== Wdl.Win && wdl !== Wdl.Loss;
    if (results === (isDrawn ? "wins" : "draws")) return undefined;
    if (isDrawn) return { result: DRAW, termination: "adjudicated-draw", reason: "Draw by the tablebases" };
    const winner = wdl > Wdl.Draw ? position.turn : opposite(position.turn);
    const reason = `${colorName(winner)} wins by the tablebases`;
    return { result: winFor(winner), termination: "adjudicated-win", reason };
  }

  close(): void {
    this.prober.close();
  }
}
