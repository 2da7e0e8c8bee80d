// Random endings in which the player sees a clear lead. The teacher then says which of them are drawn.
import { Position } from "@ferz/board/core";
import { Evaluator, network } from "@ferz/eval/core";
import {
  type Address,
  abs,
  addressAt,
  Color,
  pieceOf,
  Random,
  Role,
  type Score,
  widen,
} from "@ferz/types/core";
import { finishPlacement, isForNetwork, placeMan } from "./placement";
import { SAMPLE_BYTES, writeSample } from "./sample";

const CLEAR_LEAD: Score = 110;
/** Beyond it, draws are too rare to look for. */
const LARGEST_LEAD: Score = 600;
/** A player that has not led in this many positions in a row never will. */
const PATIENCE = 10000;

const position = new Position();
const evaluator = new Evaluator();
const random = new Random(0n);

/** Returns how many samples it wrote, which is `count` unless the player is of no use. */
export function writeLeads(player: Address, seed: i32, samples: Address, count: i32): i32 {
  network.attach(player);
  random.reseed(widen(seed));
  placeEnding();
  evaluator.reset(position);
  let written = 0;
  for (let barren = 0; written < count && barren < PATIENCE; barren++) {
    if (!placeEnding()) continue;
    evaluator.moveRoot(position);
    const score = evaluator.evaluate(position);
    if (abs(score) < CLEAR_LEAD || abs(score) > LARGEST_LEAD) continue;
    writeSample(addressAt(samples, written++, SAMPLE_BYTES), position, score, 1);
    barren = 0;
  }
  return written;
}

/** One to four pawns, and one or two pieces. */
function placeEnding(): boolean {
  position.clear();
  for (let pawns = 1 + random.below(2 + random.below(3)); pawns > 0; pawns--) place(Role.Pawn);
  for (let pieces = 1 + (random.below(3) >> 1); pieces > 0; pieces--)
    place(Role.Knight + random.below(2 + random.below(3)));
  placeMan(position, pieceOf(Color.White, Role.King), random);
  placeMan(position, pieceOf(Color.Black, Role.King), random);
  return finishPlacement(position, random) && isForNetwork(position);
}

function place(role: Role): void {
  placeMan(position, pieceOf(random.below(2), role), random);
}
