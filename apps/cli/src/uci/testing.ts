// For tests: the GUI's end of the pipes, and the checks that strict GUIs make.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { type Game, legalMoves, outcomeOf, play } from "@ferz/movegen";
import { formatUciMove } from "@ferz/notation";
import { type Info, parseInfo } from "@ferz/uci/client";
import { expect, onTestFinished } from "vitest";
import { FERZ } from "../testing";

export class Gui {
  /** Everything that Ferz has said. */
  readonly lines: string[] = [];
  readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly output: Interface;
  private readonly closed: Promise<(number | null)[]>;
  private read = 0;

  /** `prelude` is JavaScript that runs in the process before Ferz does, and `limits` are flags of `ulimit`. */
  constructor(prelude = "", limits?: string) {
    const preload = `--import=data:text/javascript,${encodeURIComponent(prelude)}`;
    const shell = limits ? ["sh", "-c", `ulimit ${limits} && exec "$@"`, "sh"] : [];
    const [command, ...args] = [...shell, process.execPath, preload, FERZ];
    this.child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
    this.output = createInterface({ input: this.child.stdout });
    this.closed = once(this.child, "close");
    this.output.on("line", (line) => this.lines.push(line));
    onTestFinished(() => void this.child.kill());
  }

  /** All in one write. */
  send(...commands: string[]): void {
    this.child.stdin.write(`${commands.join("\n")}\n`);
  }

  /** The unread lines, up to and with the first that matches. */
  async until(pattern: RegExp): Promise<string[]> {
    const start = this.read;
    await this.waitFor(() => {
      while (this.read < this.lines.length) if (pattern.test(this.lines[this.read++])) return true;
      return false;
    });
    return this.lines.slice(start, this.read);
  }

  async waitFor(condition: () => boolean): Promise<void> {
    const died = this.closed.then(() => "died");
    while (!condition()) {
      if ((await Promise.race([once(this.output, "line"), died])) === "died") throw new Error("Ferz exited");
    }
  }

  search(...commands: string[]): Promise<string[]> {
    this.send(...commands);
    return this.until(/^bestmove/);
  }

  sync(...commands: string[]): Promise<string[]> {
    this.send(...commands, "isready");
    return this.until(/^readyok$/);
  }

  /** Resolves to the exit code. */
  async quit(): Promise<number | null> {
    this.send("quit");
    return (await this.closed)[0];
  }
}

export const scoredInfos = (lines: readonly string[]): Info[] =>
  lines.flatMap((line) => parseInfo(line) ?? []).filter((info) => info.score);

export const bestMoveOf = (lines: readonly string[]): string | undefined => lines.at(-1)?.split(" ")[1];

/** Checks one search's lines, from the first `info` to `bestmove`. */
export function expectSoundSearch(lines: readonly string[], root: Game, chess960 = false): void {
  const infos = scoredInfos(lines);
  expect(lines.join("\n")).not.toMatch(/\d\.\d|NaN|Infinity|undefined/);
  if (legalMoves(root.position).length === 0) {
    expect(infos.at(-1)).toEqual({ depth: 0, score: root.position.inCheck() ? { mate: 0 } : { cp: 0 } });
    expect(lines.at(-1)).toBe("bestmove (none)");
    return;
  }
  for (const info of infos) expectSoundLine(info, root, chess960);
  const [best, reply] = infos.findLast((info) => info.multipv === 1)?.pv ?? [];
  expect(lines.at(-1)).toBe(reply ? `bestmove ${best} ponder ${reply}` : `bestmove ${best}`);
}

function expectSoundLine({ pv = [], score, bound }: Info, root: Game, chess960: boolean): void {
  expect(pv).not.toEqual([]);
  let game = root;
  for (const text of pv) {
    const outcome = game === root ? undefined : outcomeOf(game)?.kind;
    expect([undefined, "insufficient-material"], `${pv} at ${text}`).toContain(outcome);
    const move = legalMoves(game.position).find((legal) => formatUciMove(legal, chess960) === text);
    game = play(game, move ?? expect.unreachable(`${text} is illegal in ${pv}`));
  }
  if (score && "mate" in score && !bound) {
    expect(pv).toHaveLength(score.mate > 0 ? 2 * score.mate - 1 : -2 * score.mate);
    expect(outcomeOf(game)?.kind).toBe("checkmate");
  }
}
