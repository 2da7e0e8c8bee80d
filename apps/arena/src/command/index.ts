import { decimal, encodingOption, integer } from "@ferz/command/arguments";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Anchor } from "../stats/rating-list";

export { inOurSpelling } from "./fastchess";

const ENGINE_HELP = `
An engine is "ferz", "stockfish" or cmd=PATH, followed by any of:
  name=TEXT  arg=TEXT  args="A B"  dir=PATH  option.NAME=VALUE  elo=N  handicap=SHARE
  timemargin=MS  restart=on|off  ponder=on|off  errors=stop|ignore  proto=uci
  tc=CONTROL|inf  movetime=MS  st=SECONDS  nodes=N  depth=N  plies=N   (in place of the match's limits)

fastchess's single-dash flags are taken too, with the meanings that it gives them.

Examples:
  ferz arena --games 100 --elo 1800 --pgn games.pgn
  ferz arena --engine cmd=./new --engine cmd=./old option.Hash=64 --tc 8+0.08 --sprt --out results
  ferz arena --resume results --games 40000`;

const TUNE_HELP = `
Each line of --params is: name, int or float, value, min, max, c_end, r_end
For Ferz no file is needed: it tunes every margin of its search, or those that --only names.

Examples:
  ferz arena tune --engine cmd=./mine --params spsa.txt --tc 8+0.08 --games 40000 --out tune --watch
  ferz arena tune --only 'futility*' razorPerPly --nodes 20000 --out tune`;

const GATE_HELP = "\nExit code: 0 accepted, 2 rejected, 3 undecided, 1 error.";

export function addArenaCommand(program: Command): void {
  // Otherwise `arena` would take the options meant for its subcommands.
  program.enablePositionalOptions();
  const arena = program
    .command("arena")
    .summary("play matches between UCI engines")
    .description("Play a match between UCI engines. With no options, Ferz plays Stockfish at 1200 Elo.")
    .optionsGroup("Engines:")
    .option("--engine <spec...>", "an engine; repeat for each (alone, it plays Stockfish)")
    .option("--elo <n>", "Stockfish's strength (default: 1200 unless --engine names it)", integer(0))
    .option("--stockfish <path>", "the Stockfish to run")
    .optionsGroup("Match:")
    .option(
      "--games <n>",
      "games for each pair of engines (default: 20, or 20000 with --sprt)",
      integer(1, 1e8),
    )
    .addOption(
      new Option("--format <format>", "for three or more engines")
        .choices(["round-robin", "gauntlet"])
        .default("round-robin"),
    )
    .option("--sprt [settings...]", "stop once decided: elo0=0 elo1=5 alpha=0.05 beta=0.05 model=normalized");
  addMatchOptions(arena)
    .addHelpText("after", ENGINE_HELP)
    .action(async () => (await import("./run")).runArena(arena));

  const ladder = arena
    .command("ladder")
    .description("find an engine's rating by playing Stockfish at rising and falling UCI_Elo")
    .optionsGroup("Engines:")
    .option("--engine <spec...>", "the engine to rate (default: ferz)")
    .option("--elo <n>", "the first rung (default: the middle of Stockfish's range)", integer(0))
    .option("--stockfish <path>", "the Stockfish to run")
    .optionsGroup("Match:")
    .option("--rungs <n>", "how many matches to play", integer(1, 1000), 6)
    .option("--games <n>", "games on each rung", integer(1, 1e8), 10);
  addMatchOptions(ladder).action(async () => (await import("./run")).runLadder(ladder));

  const tune = arena
    .command("tune")
    .description("tune an engine's UCI options by SPSA, in games against itself")
    .optionsGroup("Engines:")
    .option("--engine <spec...>", "the engine to tune (default: ferz)")
    .option("--params <file>", "the options to tune, in OpenBench's SPSA format")
    .option("--only <names...>", "tune just these options; * stands for any text")
    .optionsGroup("Match:")
    .option("--games <n>", "two for each iteration (default: 20000)", integer(2, 1e8))
    .option(
      "--spsa <settings...>",
      "alpha=0.602 gamma=0.101 a_ratio=0.1, and where no file gives them c_share=0.05 r_end=0.002",
    );
  addMatchOptions(tune)
    .addHelpText("after", TUNE_HELP)
    .action(async () => (await import("./run")).runTune(tune));

  const gate = arena
    .command("gate")
    .description("accept or reject a change: perft and bench, then an SPRT")
    .optionsGroup("Engines:")
    .option("--base <file>", "the engine's executable before the change")
    .option("--candidate <file>", "the engine's executable after it")
    .option("--skip-perft", 'for an engine that has no "go perft"; the verdict records it')
    .optionsGroup("Match:")
    .option("--games <n>", "give up undecided after this many (default: 20000)", integer(1, 1e8))
    .option("--sprt [settings...]", "elo0=0 elo1=5 alpha=0.05 beta=0.05 model=normalized", []);
  addMatchOptions(gate)
    .addHelpText("after", GATE_HELP)
    .action(async () => (await import("./run")).runGateCommand(gate));

  const rate = arena
    .command("rate")
    .description("give the ratings and the crosstable of the games in PGN files")
    .argument("<files...>", "PGN, which may be in a .zip or .gz; - is standard input")
    .option("--anchor <name=elo>", "fix one player's rating (default: the mean is 0)", parseAnchor)
    .addOption(encodingOption())
    .option("--json", "print the result as JSON");
  rate.action(async () => (await import("./rate")).runRate(rate));
}

function parseAnchor(text: string, earlier: Anchor | undefined): Anchor {
  if (earlier) throw new InvalidArgumentError("Only one rating can be fixed.");
  const [, name, elo] = /^(.+)=\s*([+-]?\d{1,6}(?:\.\d+)?)\s*$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Expected a name and a rating, as in Stockfish=3500.");
  return { name: name.trim(), elo: Number(elo) };
}

function addMatchOptions(command: Command): Command {
  return command
    .option("--each <settings...>", "settings for every engine, such as option.Hash=64")
    .option("--concurrency <n>", "games at a time (default: 2, or 1 on one core)", integer(1, 1024))
    .option("--seed <n>", "decides the openings and any handicap (default: random)", integer(0, 2 ** 32 - 1))
    .option("--chess960", "play Chess960")
    .option("--recover", "go on with an SPRT or a tune after a crash, an illegal move or silence")
    .option("--config <file>", "read these options from a JSON file")
    .optionsGroup("Limits:")
    .option(
      "--tc <control>",
      "[moves/][minutes:]seconds[+increment], or inf (default with no other limit: 2+0.05)",
    )
    .option("--movetime <ms>", "time for each move", integer(1))
    .option("--nodes <n>", "nodes for each move", integer(1))
    .option("--depth <n>", "depth for each move", integer(1, 1000))
    .option("--margin <ms>", "how far an engine may overstep its time", integer(0), 100)
    .option(
      "--patience <seconds>",
      "the longest wait for a move that no clock limits",
      decimal(0.01, 1e6),
      60,
    )
    .optionsGroup("Openings:")
    .option(
      "--book <file>",
      "an EPD, PGN or Polyglot (.bin) file, which may be in a .zip or .gz (default: the built-in book)",
    )
    .addOption(
      new Option("--order <order>", "of the book's openings")
        .choices(["random", "sequential"])
        .default("random"),
    )
    .option("--plies <n>", "cut longer openings to this many half-moves", integer(0))
    .option("--start <n>", "begin at the book's nth opening, in that order", integer(1, 1e9))
    .optionsGroup("Adjudication (off unless given):")
    .option("--draw [settings...]", "movenumber=40 movecount=8 score=10")
    .option("--resign [settings...]", "movecount=3 score=600 twosided=false")
    .option("--max-moves <n>", "draw after this many moves out of the book", integer(1))
    .option("--tb <folders>", "end games by these Syzygy tables; join folders as in the PATH")
    .option("--tb-pieces <n>", "only with this many pieces or fewer", integer(2, 32))
    .option("--tb-ignore-fifty", "count a win that the fifty-move rule would spoil")
    .addOption(
      new Option("--tb-results <results>", "which to act on (default: both)").choices([
        "both",
        "wins",
        "draws",
      ]),
    )
    .optionsGroup("Output:")
    .option("--pgn <file>", "add the games to this file")
    .option("--pgn-nodes", "give each search's node count in the PGN")
    .option("--out <dir>", "save the match there after every game, and a report at the end")
    .option("--resume <dir>", "finish a match saved with --out, or with --games N extend it to N")
    .option("--log <file>", "add every line to and from the engines to this file")
    .option("--strict", "fail on any fault, or any warning such as an illegal PV")
    .option(
      "--watch [port]",
      "show the match live in a browser (default: a free port, the same for the same directory)",
      integer(0, 65535),
    )
    .option("--json", "print the result as JSON");
}
