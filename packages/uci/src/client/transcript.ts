const KEPT_LINES = 4000;
const KEPT_COLUMNS = 4000;

/** `>` went to the engine, `<` came from it, and `!` came on its standard error. */
export type Direction = ">" | "<" | "!";

export type TrafficListener = (direction: Direction, line: string) => void;

/** The latest part of a conversation with an engine, in bounded memory. */
export class Transcript {
  /** Hears every line, whole. */
  listener: TrafficListener | undefined;
  private lines: string[] = [];
  private dropped = 0;

  add(direction: Direction, line: string): void {
    this.listener?.(direction, line);
    this.lines.push(`${direction} ${line.slice(0, KEPT_COLUMNS)}`);
    if (this.lines.length < 2 * KEPT_LINES) return;
    // The middle goes: how a flood began says as much as how it ended.
    this.dropped += this.lines.splice(KEPT_LINES / 2, KEPT_LINES).length;
  }

  clear(): void {
    this.lines = [];
    this.dropped = 0;
  }

  toString(): string {
    const gap = this.dropped > 0 ? [`(${this.dropped} lines left out)`] : [];
    return this.lines.toSpliced(KEPT_LINES / 2, 0, ...gap).join("\n");
  }
}
