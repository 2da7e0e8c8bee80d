// Parsers for commander. It names the option, so a message says only what was expected.
import { InvalidArgumentError, Option } from "commander";

export type Parser<T> = (text: string) => T;

function numberIn(
  kind: string,
  isKind: (value: number) => boolean,
  min: number,
  max: number,
): Parser<number> {
  return (text) => {
    const value = /\d/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (isKind(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Expected ${kind} ${range}.`);
  };
}

/** Also takes `1e6` and `1_000_000`. */
export const integer = (min: number, max = Number.MAX_SAFE_INTEGER): Parser<number> =>
  numberIn("a whole number", Number.isInteger, min, max);

export const decimal = (min: number, max = Number.MAX_SAFE_INTEGER): Parser<number> =>
  numberIn("a number", Number.isFinite, min, max);

export const backendOption = (): Option =>
  new Option("--backend <name>", "run the engine as WebAssembly or as plain JavaScript")
    .choices(["wasm", "bigint"])
    .default("wasm");

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "the file's encoding, such as windows-1250 (default: detected)").argParser(
    (name) => {
      try {
        return new TextDecoder(name).encoding;
      } catch {
        throw new InvalidArgumentError(
          "Expected an encoding, such as utf-8, latin1, windows-1251 or utf-16le.",
        );
      }
    },
  );
