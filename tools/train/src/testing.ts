// For tests.
import { execFileSync } from "node:child_process";
import { findStockfish } from "@ferz/uci/client";
import { TEACHER_STOCKFISH } from "./teacher-games";

/** Other versions of Stockfish have networks of other shapes. */
export function hasTeacher(): boolean {
  const stockfish = findStockfish();
  if (!stockfish.ok) return false;
  const { command, args = [] } = stockfish.value;
  return execFileSync(command, args, { input: "quit\n", encoding: "utf8" }).startsWith(TEACHER_STOCKFISH);
}
