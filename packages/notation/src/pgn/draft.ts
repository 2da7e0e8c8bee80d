import { err, ok, type Result } from "@ferz/types";
import {
  cleanComment,
  GLYPHS,
  type PgnError,
  type PgnGame,
  type PgnLine,
  type PgnResult,
  parseResult,
  tagOf,
} from "./game";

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

  constructor(number: number, line: number) {
    this.game = { number, line, tags: new Map(), moves: [], result: "*", text: "", warnings: [] };
    this.open = [this.game];
  }

  get isOver(): boolean {
    return this.result !== undefined;
  }

  /** Whether a first move can only belong to the next game: this one has begun, or is a title. */
  get excludesFirstMove(): boolean {
    return this.hasChess ? this.open.length === 1 && !this.fault : this.hasWords && this.isProse;
  }

  /** Text between games, such as a title. */
  get isProse(): boolean {
    return this.game.tags.size === 0 && !this.hasChess && !this.isOver;
  }

  /** Whether this tag can only belong to the next game. */
  excludes(name: string): boolean {
    return this.hasWords || this.isOver || (name === "Event" && this.game.tags.has(name));
  }

  fail(line: number, message: string): void {
    this.fault ??= { game: this.game.number, line, message };
  }

  /** A fault that counts even outside a game. */
  refuse(line: number, message: string): void {
    this.hasChess = true;
    this.fail(line, message);
  }

  addTag(name: string, value: string): void {
    if (!this.fault) this.game.tags.set(name, value);
  }

  addComment(written: string): void {
    const text = cleanComment(written);
    if (this.fault || text === "") return;
    const line = this.current();
    const owner = line.moves.at(-1) ?? line;
    owner.comments ??= [];
    owner.comments.push(text);
  }

  /** A move, a glyph or a result. */
  addWord(word: string, line: number): void {
    this.hasWords = true;
    const result = word[0] > "9" && word[0] !== "½" ? undefined : parseResult(word);
    if (result) {
      // Some programs end a variation with a result too.
      if (this.open.length === 1) this.result = result;
      return;
    }
    this.hasChess ||= /^[A-Z]?[a-h]?[1-8]?[-x]?[a-h][1-8](?!\d)/i.test(word);
    if (this.fault || word === "e.p.") return;

    const { moves } = this.current();
    const glyph = /^\$\d{1,3}$/.test(word) ? Number(word.slice(1)) : GLYPHS.get(word);
    const last = moves.at(-1);
    if (glyph === undefined) moves.push({ san: word, line });
    else if (last) {
      last.glyphs ??= [];
      last.glyphs.push(glyph);
    }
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
      this.fail(line, '")" closes no variation');
      return;
    }
    const { moves, comments } = this.current();
    this.open.pop();
    const owner = this.current().moves.at(-1);
    if (moves.length > 0 || comments || !owner) return;
    owner.variations?.pop();
    if (owner.variations?.length === 0) owner.variations = undefined;
  }

  finish(): Result<PgnGame, PgnError> {
    if (this.open.length > 1)
      this.fail(this.open[1].moves[0]?.line ?? this.game.line, "a variation is never closed");
    if (this.fault) return err(this.fault);
    const tagged = parseResult(tagOf(this.game, "Result") ?? "*") ?? "*";
    this.game.result = this.result === undefined || this.result === "*" ? tagged : this.result;
    return ok(this.game);
  }

  private current(): PgnLine {
    return this.open[this.open.length - 1];
  }
}
