import { expect, test } from "vitest";
import { inOurSpelling, respell } from "./fastchess";

const USUAL = "--concurrency 1 --margin 0";

test.each([
  ["-rounds 50 -repeat -concurrency 4", "--concurrency 4 --games 100 --margin 0"],
  ["-games 300 -repeat -variant fischerandom", `--chess960 --games 300 ${USUAL}`],
  [
    "-openings file=a.epd format=epd plies=8 --games 6",
    `--book a.epd --order sequential --plies 8 --games 6 ${USUAL}`,
  ],
  ["-pgnout a.pgn -draw score=5", `--pgn a.pgn --draw score=5 movenumber=0 movecount=1 --games 4 ${USUAL}`],
  ["-tournament gauntlet -srand 4294967301", `--format gauntlet --seed 5 --games 4 ${USUAL}`],
])("%s", (theirs, ours) => {
  expect(respell(theirs.split(" "))).toEqual({ args: ours.split(" "), dropped: [], unsupported: [] });
});

test("what changes no game is dropped, and what would is refused with our spelling of the rest", () => {
  expect(respell(["-recover", "-pgnout", "file=a", "nodes=true"]).dropped).toEqual([
    "-recover",
    "-pgnout nodes=true",
  ]);
  expect(respell(["-event", "My test", "-site", "here", "-debug"])).toMatchObject({
    dropped: ["-event", "-site", "-debug"],
    unsupported: [],
  });
  expect(() =>
    inOurSpelling(["-engine", "name=A B", "-tb", "syzygy", "-openings", "file=a", "start=9"]),
  ).toThrow(
    "nothing like -tb syzygy, -openings file=a start=9. The rest is spelled: ferz arena --engine 'name=A B' --games 4",
  );
});
