// The commands that programs embed in comments, such as `[%clk 0:01:00]`. Any that is not understood stays text.
import { cleanComment } from "../pgn/game";
import type { Annotations, Evaluation, ShapeColor } from "./node";

type Commands = Pick<Annotations, "clock" | "evaluation" | "arrows" | "circles">;

const COMMAND = /\[%(clk|eval|cal|csl) ([^[\]]*)\]/g;
const CLOCK = /^(\d{1,6}):(\d\d?):(\d\d?(?:\.\d{1,3})?)$/;
/** A whole number with a depth is left alone, since it may be meant as centipawns. */
const EVALUATION = /^(?:#([+-]?\d{1,4})|([+-]?\d{0,6}\.\d{1,6}|[+-]?\d{1,6}$))(?:,(\d{1,4}))?$/;
const COLORS: Record<string, ShapeColor> = { G: "green", R: "red", Y: "yellow", B: "blue" };

/** Takes the commands out of the comments. Of two clocks or evaluations, the second stays text. */
export function readCommands(texts: readonly string[]): Commands & Pick<Annotations, "comments"> {
  let found: Commands = {};
  const comments = texts.map((text) =>
    cleanComment(
      text.replace(COMMAND, (command, name: string, value: string) => {
        const read = readCommand(name, value.trim(), found);
        found = { ...found, ...read };
        return read ? " " : command;
      }),
    ),
  );
  return { comments: comments.filter(Boolean), ...found };
}

function readCommand(name: string, value: string, earlier: Commands): Commands | undefined {
  if (name === "clk") {
    const parts = earlier.clock === undefined && CLOCK.exec(value);
    if (!parts) return undefined;
    const [, hours, minutes, seconds] = parts.map(Number);
    return { clock: Math.round(1000 * (3600 * hours + 60 * minutes + seconds)) };
  }
  if (name === "eval") {
    const evaluation = earlier.evaluation ? undefined : parseEvaluation(value);
    return evaluation && { evaluation };
  }
  const shapes = value.split(",").map((shape) => shape.trim());
  const pattern = name === "cal" ? /^[GRYB](?:[a-h][1-8]){2}$/ : /^[GRYB][a-h][1-8]$/;
  if (!shapes.every((shape) => pattern.test(shape))) return undefined;
  if (name === "csl") {
    const circles = shapes.map((shape) => ({ color: COLORS[shape[0]], square: shape.slice(1) }));
    return { circles: [...(earlier.circles ?? []), ...circles] };
  }
  const arrows = shapes.map((shape) => ({
    color: COLORS[shape[0]],
    from: shape.slice(1, 3),
    to: shape.slice(3),
  }));
  return { arrows: [...(earlier.arrows ?? []), ...arrows] };
}

function parseEvaluation(text: string): Evaluation | undefined {
  const parts = EVALUATION.exec(text);
  if (!parts) return undefined;
  const [, mate, pawns, depth] = parts;
  // Adding zero turns -0 into 0, and the exponent multiplies without rounding.
  const value = mate ? { mate: Number(mate) + 0 } : { score: Number(`${pawns}e2`) + 0 };
  return depth ? { ...value, depth: Number(depth) } : value;
}

/** The evaluation goes before the first comment's text and the other commands after it, where programs look for them. */
export function commentsWithCommands({
  comments,
  clock,
  evaluation,
  arrows,
  circles,
}: Annotations): string[] {
  const letter = (color: ShapeColor): string => color[0].toUpperCase();
  const parts = [
    evaluation && `[%eval ${formatEvaluation(evaluation)}]`,
    comments[0],
    circles?.length && `[%csl ${circles.map(({ color, square }) => letter(color) + square)}]`,
    arrows?.length && `[%cal ${arrows.map(({ color, from, to }) => letter(color) + from + to)}]`,
  ];
  const time = clock !== undefined && `[%clk ${formatClock(clock)}]`;
  // It must come before any second clock, which stayed text.
  if (comments[0]?.includes("[%clk")) parts.unshift(time || undefined);
  else parts.push(time || undefined);
  return [parts.filter(Boolean).join(" "), ...comments.slice(1)].filter(Boolean);
}

function formatEvaluation({ score, mate, depth }: Evaluation): string {
  const value = score === undefined ? `#${mate}` : (score / 100).toFixed(6).replace(/0{1,4}$/, "");
  return depth === undefined ? value : `${value},${depth}`;
}

function formatClock(clock: number): string {
  const milliseconds = Math.max(0, Math.round(clock));
  const belowHour = new Date(milliseconds % 3_600_000).toISOString().slice(13, 23);
  return Math.floor(milliseconds / 3_600_000) + belowHour.replace(/\.000$|0{1,2}$/, "");
}
