import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { inOurSpelling, respell } from "./fastchess";

const USUAL = "--concurrency 1 --margin 0";
const read = (command) => respell(command.split(" "));

test.each([
  ["-rounds 50 -repeat -concurrency 4", "--concurrency 4 --games 100 --margin 0"],
  ["-concurrency 0", `--concurrency ${availableParallelism()} --games 4 --margin 0`],
  ["-concurrency -999", "--concurrency 1 --games 4 --margin 0"],
  ["-repeat -games 300 -variant fischerandom", `--chess960 --games 600 ${USUAL}`],
  ["-games 300 -repeat", `--games 4 ${USUAL}`],
  ["-games 1 -repeat -rounds 3 -recover", `--recover --games 6 ${USUAL}`],
  [
    "-openings file=a.epd format=epd plies=8 start=9 --games 6",
    `--book a.epd --order sequential --plies 8 --start 9 --games 6 ${USUAL}`,
  ],
  ["-pgnout a.pgn -draw score=5", `--pgn a.pgn --draw score=5 movenumber=0 movecount=1 --games 4 ${USUAL}`],
  ["-pgnout nodes=true file=a.pgn", `--pgn a.pgn --pgn-nodes --games 4 ${USUAL}`],
  ["-tournament gauntlet -srand 4294967301", `--format gauntlet --seed 5 --games 4 ${USUAL}`],
  [
    "-tb t -tbpieces 5 -tbignore50 -tbadjudicate WIN_LOSS",
    `--tb t --tb-pieces 5 --tb-ignore-fifty --tb-results wins --games 4 ${USUAL}`,
  ],
  [
    "-each nodes=5 depth=2 -engine ferz nodes=50 plies=9 tc=1 -each nodes=500",
    `--each depth=2 --engine ferz tc=1 --each nodes=500 --games 4 ${USUAL}`,
  ],
])("%s", (theirs, ours) => {
  expect(read(theirs)).toMatchObject({ args: ours.split(" "), dropped: [], unsupported: [] });
});

test("-pgnout names its own file, as fastchess does", () => {
  expect(read("-pgnout").args.join(" ")).toMatch(/^--pgn fastchess_\d{8}_\d{6}\.pgn /);
});

test.each([
  ["-rounds 100 -repeat", "plays 200 games, not 100"],
  ["-games 2 -rounds 9 -sprt elo1=5", "normalized Elo"],
  ["-games 2 -rounds 9 -maxmoves 80", "from the end of the opening"],
  ["-games 2 -rounds 9 -draw movenumber=0", "is not off"],
  ["-games 2 -rounds 9 -openings file=a", "played twice"],
])("%s says how cutechess-cli would differ", (command, difference) => {
  expect(read(command).differences[0]).toContain(difference);
});

test("nothing is said where the two agree", () => {
  expect(read("-games 2 -rounds 9 -repeat -openings file=a -sprt model=logistic").differences).toEqual([]);
});

test("what changes no game is dropped, and what would is refused with our spelling of the rest", () => {
  expect(read("-event My test -pgnout file=a min=true -log level=warn")).toMatchObject({
    dropped: ["-event", "-pgnout min=true", "-log level=warn"],
    unsupported: [],
  });
  expect(() => inOurSpelling(["-engine", "name=A B", "-noswap", "-wait", "9"])).toThrow(
    "nothing like -noswap, -wait 9. The rest is spelled: ferz arena --engine 'name=A B' --games 4",
  );
});
