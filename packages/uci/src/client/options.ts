import { err, ok, type Result } from "@ferz/types";

/** An option as an engine advertises it. */
export type UciOption = { readonly name: string; readonly default: string } & (
  | { readonly type: "spin"; readonly min: number; readonly max: number }
  | { readonly type: "combo"; readonly choices: readonly string[] }
  | { readonly type: "check" | "string" | "button" }
);

export type OptionValue = string | number | boolean;

export function parseOption(line: string): UciOption | undefined {
  const words = line.split(/\s+/).join(" ");
  const [, name, type, rest] =
    /^option name (.+?) type (spin|combo|check|string|button)\b(.*)$/.exec(words) ?? [];
  const word = (key: string): string | undefined => new RegExp(` ${key} (\\S+)`).exec(rest)?.[1];
  switch (type) {
    case "spin": {
      const [min, max] = [Number(word("min") ?? -Infinity), Number(word("max") ?? Infinity)];
      return { name, type, default: word("default") ?? "", min, max };
    }
    case "combo": {
      const [head, ...choices] = rest.split(" var ");
      return { name, type, default: head.replace(/^ default ?/, ""), choices };
    }
    case "check":
    case "string":
    case "button":
      return { name, type, default: rest.replace(/^ default ?(<empty>$)?/, "") };
    default:
      return undefined;
  }
}

const sameText = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

export function findOption(options: readonly UciOption[], name: string): UciOption | undefined {
  return options.find((option) => sameText(option.name, name.trim()));
}

/**
 * The `setoption` line, in the engine's own spelling. Engines ignore bad values without a word, so they are
 * refused here. The error reads on from the engine's name.
 */
export function setOptionLine(
  options: readonly UciOption[],
  name: string,
  value: OptionValue,
): Result<string, string> {
  const option = findOption(options, name);
  if (!option) {
    return err(`has no option "${name}"; it has ${options.map((known) => known.name).join(", ") || "none"}`);
  }
  const text = String(value).trim();
  const set = (spelled: string): Result<string, string> =>
    ok(`setoption name ${option.name} value ${spelled}`);
  const refuse = (allowed: string): Result<string, string> =>
    err(`takes ${allowed} for ${option.name}, not ${JSON.stringify(text)}`);

  switch (option.type) {
    case "button":
      return ok(`setoption name ${option.name}`);
    case "string":
      return /[\r\n]/.test(text) ? refuse("one line of text") : set(text || "<empty>");
    case "check":
      return /^(true|false)$/i.test(text) ? set(text.toLowerCase()) : refuse("true or false");
    case "spin":
      return /^[+-]?\d+$/.test(text) && Number(text) >= option.min && Number(text) <= option.max
        ? set(String(Number(text)))
        : refuse(`a whole number from ${option.min} to ${option.max}`);
    case "combo": {
      const choice = option.choices.find((known) => sameText(known, text));
      return choice === undefined ? refuse(`one of ${option.choices.join(", ")}`) : set(choice);
    }
  }
}
