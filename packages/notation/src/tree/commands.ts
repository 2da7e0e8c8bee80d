// The commands that programs embed in comments, such as `[%clk 0:01:00]`. Any that is not understood stays text.
import { cleanComment } from "../pgn/game";
import { formatEvaluation, parseEvaluation } from "./evaluation";
import type { Annotations, Arrow, Circle, Evaluation, ShapeColor } from "./node";

interface Commands {
  clock?: number;
  evaluation?: Evaluation;
  arrows?: Arrow[];
  circles?: Circle[];
}

const COMMAND = /\[%(clk|eval|cal|csl) ([^[\]]*)\]/g;
const REVIEW_MARKS = /\[%ferz \w[\w, ]*\]/g;
const CLOCK = /^(\d{1,6}):(\d\d?):(\d\d?(?:\.\d{1,3})?)$/;
const ARROW = /^[GRYB](?:[a-h][1-8]){2}$/;
const CIRCLE = /^[GRYB][a-h][1-8]$/;
const COLORS: Record<string, ShapeColor> = { G: "green", R: "red", Y: "yellow", B: "blue" };

/** Takes the commands out of the comments. Of two clocks or evaluations, the second stays text. */
export function readCommands(texts: readonly string[]): Omit<Annotations, "glyphs"> {
  const found: Commands = {};
  const reviewMarks = texts
    .join(" ")
    .match(REVIEW_MARKS)
    ?.flatMap((command) => command.slice("[%ferz".length).match(/\w+/g) ?? []);
  // The marks end the review's comment, which parts it from any that another program has joined to it.
  const comments = texts
    .flatMap((text) => text.split(REVIEW_MARKS))
    .map((text) =>
      cleanComment(
        text.replace(COMMAND, (command, name: string, value: string) =>
          readCommand(name, value.trim(), found) ? " " : command,
        ),
      ),
    );
  return { comments: comments.filter(Boolean), ...found, ...(reviewMarks && { reviewMarks }) };
}

/** Adds the command to those found, and says whether it could. */
function readCommand(name: string, value: string, found: Commands): boolean {
  if (name === "clk") {
    const parts = found.clock === undefined && CLOCK.exec(value);
    if (!parts) return false;
    const [, hours, minutes, seconds] = parts.map(Number);
    found.clock = Math.round(1000 * (3600 * hours + 60 * minutes + seconds));
    return true;
  }
  if (name === "eval") {
    const evaluation = !found.evaluation && parseEvaluation(value);
    if (evaluation) found.evaluation = evaluation;
    return Boolean(evaluation);
  }
  const shapes = value.split(",").map((shape) => shape.trim());
  if (!shapes.every((shape) => (name === "cal" ? ARROW : CIRCLE).test(shape))) return false;
  for (const shape of shapes) {
    const [color, from, to] = [COLORS[shape[0]], shape.slice(1, 3), shape.slice(3)];
    if (to) {
      found.arrows ??= [];
      found.arrows.push({ color, from, to });
    } else {
      found.circles ??= [];
      found.circles.push({ color, square: from });
    }
  }
  return true;
}

/** The evaluation goes before the first comment's text and the other commands after it, where programs look for them. */
export function commentsWithCommands({
  comments,
  clock,
  evaluation,
  arrows,
  circles,
  reviewMarks,
}: Annotations): string[] {
  const letter = (color: ShapeColor): string => color[0].toUpperCase();
  const [text = ""] = comments;
  const time = clock !== undefined && `[%clk ${formatClock(clock)}]`;
  const parts = [
    evaluation && `[%eval ${formatEvaluation(evaluation)}]`,
    // The clock must come before any second one, which stayed text.
    ...(text.includes("[%clk") ? [time, text] : [text, time]),
    reviewMarks?.length && `[%ferz ${reviewMarks}]`,
    circles?.length && `[%csl ${circles.map(({ color, square }) => letter(color) + square)}]`,
    arrows?.length && `[%cal ${arrows.map(({ color, from, to }) => letter(color) + from + to)}]`,
  ];
  return [parts.filter(Boolean).join(" "), ...comments.slice(1)].filter(Boolean);
}

function formatClock(clock: number): string {
  const milliseconds = Math.max(0, Math.round(clock));
  const belowHour = new Date(milliseconds % 3_600_000).toISOString().slice(13, 23);
  return Math.floor(milliseconds / 3_600_000) + belowHour.replace(/\.000$|0{1,2}$/, "");
}
