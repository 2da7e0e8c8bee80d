import { err, ok, type Result } from "@ferz/types";
import {
  cleanComment,
  type PgnError,
  type PgnGame,
  type PgnLine,
  type PgnMove,
  type PgnResult,
  parseResult,
  tagOf,
  type UnreadGame,
} from "./game";
import { followNumbers, plyOfFen, plyOfNumber } from "./numbers";
import { isOpeningMove, isPlainMove, isRemark, looksLikeMove, parseGlyph, splitWord } from "./words";

export const MAX_VARIATION_DEPTH = 200;

/** The game being read. After its first fault it only waits for its end. */
export class Draft {
  private readonly game: PgnGame;
  /** The main line, then each variation that is open. */
  private readonly open: PgnLine[];
  private fault: PgnError | undefined;
  private result: PgnResult | undefined;
  /** Whether anything follows the tags, and whether any of it looks like chess. */
  private hasWords = false;
  private hasChess = false;

  constructor(
    number: number,
    readonly line: number,
  ) {
    this.game = { number, line, tags: new Map(), moves: [], result: "*", text: "", warnings: [] };
    this.open = [this.game];
  }

  get isOver(): boolean {
    return this.result !== undefined;
  }

  /** Text between games, such as a title. */
  get isProse(): boolean {
    return this.game.tags.size === 0 && !this.hasChess && !this.isOver;
  }

  /** The comments, while there is nothing else. They may yet prove to be the last game's or the next one's. */
  get looseComments(): readonly string[] | undefined {
    return this.isProse && !this.hasWords ? this.game.comments : undefined;
  }

  /** Prose that runs into moves, as in `Ruy Lopez: 1. e4 e5 2. Nf3`. It is a title only if tags follow. */
  get mayBeTitle(): boolean {
    const { tags, moves } = this.game;
    return tags.size === 0 && this.isInMovetext && moves.length > 0 && !looksLikeMove(moves[0].san);
  }

  get isInMovetext(): boolean {
    return this.hasChess && !this.isOver;
  }

  /** Whether this tag can only belong to the next game. */
  excludesTag(name: string, followsBlankLine: boolean): boolean {
    return (
      this.hasWords || this.isOver || ((name === "Event" || followsBlankLine) && this.game.tags.has(name))
    );
  }

  /**
   * Whether a line that opens with move 1 starts the next game. Games typed with neither tags nor results are told
   * apart by nothing else, but some programs number Black's moves as White's, or every line as 1.
   */
  endsBeforeFirstMove(move: string, line: number, followsBlankLine: boolean): boolean {
    if (!this.hasChess) return this.hasWords && this.isProse;
    if (this.open.length > 1 || this.fault) return false;
    const { tags, moves } = this.game;
    if (moves.length === 1 && (!isOpeningMove(move) || tagOf(this.game, "FEN"))) return false;
    const ends = isOpeningMove(move) && (tags.size === 0 || followsBlankLine);
    if (tags.size > 0 || !ends)
      this.warn(line, `move 1 comes again, and is read as ${ends ? "a new" : "the same"} game`);
    return ends;
  }

  fail(line: number, message: string): void {
    this.fault ??= { game: this.game.number, line, message };
  }

  /** A fault that counts even outside a game. */
  refuse(line: number, message: string): void {
    this.hasChess = true;
    this.fail(line, message);
  }

  warn(line: number, message: string): void {
    this.game.warnings.push({ game: this.game.number, line, message });
  }

  addTag(name: string, value: string, line: number): void {
    if (this.fault) return;
    const earlier = this.game.tags.get(name);
    if (earlier !== undefined && earlier !== value)
      this.warn(line, `a second ${name} tag replaces "${earlier}"`);
    this.game.tags.set(name, value);
  }

  addComment(written: string): void {
    const text = cleanComment(written);
    if (this.fault || text === "") return;
    const line = this.current();
    const owner = line.moves.at(-1) ?? line;
    owner.comments ??= [];
    owner.comments.push(text);
  }

  /** A move, a glyph or a result, or two of them with no space between. `before` ends in any move number. */
  addWord(word: string, line: number, before: string): void {
    this.hasWords = true;
    const numbered = before === " " ? undefined : plyOfNumber(before);
    if (isPlainMove(word)) this.addMove({ san: word, line, numbered });
    else
      for (const [index, san] of splitWord(word).entries())
        this.addPart({ san, line, numbered: index === 0 ? numbered : undefined });
  }

  openVariation(line: number): void {
    const last = this.current().moves.at(-1);
    if (!last) this.fail(line, "a variation comes before any move");
    if (this.open.length > MAX_VARIATION_DEPTH)
      this.fail(line, `variations nest over ${MAX_VARIATION_DEPTH} deep`);
    if (this.fault || !last) return;
    const variation: PgnLine = { moves: [] };
    last.variations ??= [];
    last.variations.push(variation);
    this.open.push(variation);
  }

  closeVariation(line: number): void {
    if (this.open.length === 1) {
      this.warn(line, 'a ")" that closes no variation is skipped');
      return;
    }
    const { moves, comments, glyphs } = this.current();
    this.open.pop();
    const owner = this.current().moves.at(-1);
    if (moves.length > 0 || comments || glyphs || !owner) return;
    owner.variations?.pop();
    if (owner.variations?.length === 0) owner.variations = undefined;
  }

  finish(text: string): Result<PgnGame, UnreadGame> {
    if (this.open.length > 1)
      this.fail(this.open[1].moves[0]?.line ?? this.game.line, "a variation is never closed");
    if (this.fault) return err({ ...this.fault, text, warnings: this.game.warnings });
    followNumbers(
      this.game,
      plyOfFen(tagOf(this.game, "FEN") ?? ""),
      ({ san, line = this.game.line }, owner) =>
        this.warn(
          line,
          `by its number, the variation ${san} ${owner ? `replaces ${owner.san}` : "continues the line"}`,
        ),
    );
    const tag = tagOf(this.game, "Result")?.trim() ?? "";
    const tagged = parseResult(tag) ?? "*";
    const result = this.result === undefined || this.result === "*" ? tagged : this.result;
    if (!/^[?*]?$/.test(tag) && parseResult(tag) !== result)
      this.warn(this.game.line, `the Result tag "${tag}" is replaced by ${result}`);
    return ok({ ...this.game, result, text });
  }

  private addPart(part: PgnMove): void {
    const word = part.san;
    const result = parseResult(word);
    const glyph = parseGlyph(word);
    const current = this.current();
    if (result) {
      // Some programs end a variation with a result too.
      if (this.open.length === 1) this.result = result;
    } else if (glyph !== undefined) {
      const owner = current.moves.at(-1) ?? current;
      owner.glyphs ??= [];
      owner.glyphs.push(glyph);
    } else if (looksLikeMove(word)) this.addMove(part);
    else if (!this.fault && !isRemark(word)) current.moves.push(part);
  }

  private addMove(move: PgnMove): void {
    this.hasChess = true;
    if (!this.fault) this.current().moves.push(move);
  }

  private current(): PgnLine {
    return this.open[this.open.length - 1];
  }
}
