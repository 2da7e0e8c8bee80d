import { bench } from "@ferz/engine";
import { type Game, MAX_PERFT_DEPTH } from "@ferz/movegen";
import { DebugLog } from "./debug-log";
import { parseGo } from "./go";
import { formatBench, formatError, formatEvaluation, formatPosition } from "./messages";
import {
  DEFAULT_SETTINGS,
  declareOptions,
  type Option,
  type OptionContext,
  optionsFor,
  parseSetOption,
} from "./options";
import { perftJob } from "./perft-job";
import { initialPosition, parsePosition } from "./position";
import { Schedule } from "./schedule";
import { SearchJob } from "./search-job";
import { parseInteger, quote, wordsOf } from "./words";

export const MAX_LINE_LENGTH = 1_000_000;
const WARM_UP_NODES = 100_000;

export interface Host extends OptionContext {
  readonly version: string;
  /** Offers the search's margins as options. */
  readonly isTunable: boolean;
}

/** Speaks UCI until `quit` or the end of the input, and resolves when every answer is sent. */
export async function serve(lines: AsyncIterable<string>, host: Host): Promise<void> {
  const session = new Session(host);
  for await (const line of lines) {
    session.receive(line);
    if (session.hasQuit) break;
  }
  await session.schedule.finish();
  session.log.close();
}

/** Reads each command the moment it arrives. What a command leaves to do is scheduled. */
class Session {
  readonly schedule = new Schedule((error) => this.host.send(formatError(error.message)));
  readonly log = new DebugLog((message) => this.refuse(message));
  hasQuit = false;
  private readonly host: Host;
  private readonly options: readonly Option[];
  private isWarm = false;
  private settings = DEFAULT_SETTINGS;
  private current = initialPosition();
  /** The GUI has a position that we refused, so an answer about `current` would mislead it. */
  private isPositionRefused = false;

  private readonly commands = new Map<string, (words: readonly string[], line: string) => void>([
    ["uci", () => this.introduce()],
    ["isready", () => this.isReady()],
    ["setoption", (words, line) => this.setOption(words, line)],
    ["ucinewgame", () => this.schedule.enqueue(() => this.newGame())],
    ["position", (words) => this.setPosition(words)],
    ["go", (words) => (words[0]?.toLowerCase() === "perft" ? this.perft(words[1]) : this.go(words))],
    ["stop", () => this.schedule.stop()],
    ["ponderhit", () => this.schedule.ponderHit()],
    ["quit", () => this.quit()],
    ["debug", () => {}],
    ["register", () => {}],
    ["d", () => this.draw()],
    ["eval", () => this.evaluate()],
    ["bench", () => this.bench()],
  ]);

  constructor(host: Host) {
    this.host = {
      ...host,
      send: (...lines) => {
        host.send(...lines);
        this.log.record("<<", lines);
      },
    };
    this.options = optionsFor(host.isTunable);
  }

  /** As the protocol asks, words before the first known command are skipped. */
  receive(line: string): void {
    this.log.record(">>", [line]);
    if (line.length > MAX_LINE_LENGTH) {
      if (/^\s*position\s/i.test(line)) this.isPositionRefused = true;
      this.refuse(`the line has ${line.length} characters, expected at most ${MAX_LINE_LENGTH}`);
      return;
    }
    const words = wordsOf(line);
    if (words.length === 0 || words[0].startsWith("#")) return;
    const index = words.findIndex((word) => this.commands.has(word.toLowerCase()));
    const command = this.commands.get(words[index]?.toLowerCase());
    if (command) command(words.slice(index + 1), line);
    else
      this.refuse(
        `unknown command ${quote(words[0])}, expected one of ${[...this.commands.keys()].join(" ")}`,
      );
  }

  private introduce(): void {
    this.reply([
      `id name Ferz ${this.host.version}`,
      "id author the Ferz project",
      ...declareOptions(this.options),
      "uciok",
    ]);
  }

  private isReady(): void {
    this.schedule.enqueue(() => this.host.engine.ready());
    this.reply(["readyok"]);
  }

  /** V8 compiles the search as it first runs. A game's first move should not pay for that on the clock. */
  private async newGame(): Promise<void> {
    const { engine } = this.host;
    if (!this.isWarm) await engine.search({ game: initialPosition().game, limits: { nodes: WARM_UP_NODES } });
    this.isWarm = true;
    await engine.clear();
  }

  private setOption(words: readonly string[], line: string): void {
    const effect = parseSetOption(this.options, words, line);
    if (!effect.ok) {
      this.refuse(effect.error);
      return;
    }
    const { settings, logFile, work, warning } = effect.value;
    if (warning) this.refuse(warning);
    this.settings = { ...this.settings, ...settings };
    const opened = logFile === undefined ? undefined : this.log.open(logFile);
    if (opened?.ok === false) this.refuse(opened.error);
    this.schedule.enqueue(async () => {
      const done = await work?.(this.host);
      if (done?.ok === false) this.host.send(formatError(done.error));
    });
  }

  private setPosition(words: readonly string[]): void {
    const parsed = parsePosition(words, this.settings.chess960, this.current);
    this.isPositionRefused = !parsed.ok;
    if (parsed.ok) this.current = parsed.value;
    else this.refuse(parsed.error);
  }

  /** The game that a command is about. If there is none, the GUI is told. */
  private game(): Game | undefined {
    if (!this.isPositionRefused) return this.current.game;
    this.refuse("there is no position, since the last one was refused");
    return undefined;
  }

  private go(words: readonly string[]): void {
    const game = this.game();
    if (!game) {
      this.schedule.start({ run: async () => this.host.send("bestmove (none)"), stop: () => {} });
      return;
    }
    const go = parseGo(words, game.position);
    for (const fault of go.faults) this.refuse(fault);
    this.schedule.start(new SearchJob(this.host.engine, this.host.send, game, go, this.settings));
  }

  private perft(word: string | undefined): void {
    const depth = parseInteger(word) ?? 0;
    if (depth < 1 || depth > MAX_PERFT_DEPTH) {
      this.refuse(`perft takes a depth from 1 to ${MAX_PERFT_DEPTH}, found ${quote(word)}`);
      return;
    }
    const { engine, send } = this.host;
    const game = this.game();
    if (game) this.schedule.start(perftJob(engine, send, game.position, depth, this.settings.chess960));
  }

  private draw(): void {
    const game = this.game();
    if (game) this.reply(formatPosition(game.position, this.settings.chess960));
  }

  private evaluate(): void {
    const position = this.game()?.position;
    if (!position) return;
    const { engine, send } = this.host;
    this.schedule.enqueue(async () => send(formatEvaluation(await engine.evaluate(position), position.turn)));
  }

  private bench(): void {
    const { engine, send } = this.host;
    this.schedule.enqueue(async () => send(formatBench(await bench(engine))));
  }

  private quit(): void {
    this.hasQuit = true;
    this.schedule.quit();
  }

  private refuse(message: string): void {
    this.reply([formatError(message)]);
  }

  private reply(lines: readonly string[]): void {
    this.schedule.answer(() => this.host.send(...lines));
  }
}
