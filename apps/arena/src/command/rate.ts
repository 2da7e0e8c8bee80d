import { orFail } from "@ferz/command/exit";
import type { Command } from "commander";
import { rateFiles } from "../runs/rate";
import type { Anchor } from "../stats/rating-list";
import { formatRatingList } from "../views/terminal/summary";
import { refuseMisplaced } from "./options";

interface RateOptions {
  readonly anchor?: Anchor;
  readonly encoding?: string;
  readonly json?: boolean;
}

export async function runRate(command: Command): Promise<void> {
  refuseMisplaced(command);
  const { anchor, encoding, json } = command.opts<RateOptions>();
  const result = orFail(await rateFiles(command.args, anchor, encoding));
  for (const { reason, games, first } of result.skipped)
    console.error(
      `warning: left out ${games} ${games === 1 ? "game" : "games"} with ${reason}, first at ${first}`,
    );
  const unrated = result.engines.filter(({ rating }) => !rating).length;
  if (unrated > 0)
    console.error(`warning: ${unrated} players have no rating, since no games link them to the others`);
  // Not wrapped, which would break the tables.
  console.log(json ? JSON.stringify(result) : formatRatingList(result, anchor !== undefined));
}
