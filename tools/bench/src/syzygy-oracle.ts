// Compares results and distances with Stockfish's, on random positions spread evenly over the tables.
// Arguments: the folders, the count, and the fewest men. It prints Ferz's answers, for syzygy-oracle.py to check too.
import { formatFen } from "@ferz/board";
import { findTables, Prober } from "@ferz/syzygy";
import { askStockfish, randomEnding, SHARED_TABLES } from "@ferz/syzygy/testing";
import { Random } from "@ferz/types";

const BATCH = 20_000;
const [folders = SHARED_TABLES, count = "1000000", fewestMen = "3"] = process.argv.slice(2);

const { files } = await findTables(folders);
const endings = files.filter(({ kind, material }) => kind === "dtz" && material.length >= Number(fewestMen));
const prober = new Prober(files, console.error);
const random = new Random(1n);
let agreed = 0;
for (let done = 0; done < Number(count); done += BATCH) {
  const positions = Array.from({ length: Math.min(BATCH, Number(count) - done) }, () =>
    randomEnding(endings[random.below(endings.length)].material, random),
  );
  const fens = positions.map((position) => formatFen(position));
  const theirs = askStockfish(folders, fens);
  const answers = positions.map((position, index) => {
    const [wdl, dtz] = [prober.wdl(position), prober.dtz(position)];
    const answer = `${fens[index]};${wdl};${dtz}`;
    if (wdl === theirs[index].wdl && dtz === theirs[index].dtz) agreed++;
    else console.error(`${answer}, but Stockfish has ${theirs[index].wdl};${theirs[index].dtz}`);
    return answer;
  });
  console.log(answers.join("\n"));
}
console.error(`Stockfish agrees on ${agreed} of ${count} positions, in ${endings.length} endings`);
if (agreed < Number(count)) process.exitCode = 1;
