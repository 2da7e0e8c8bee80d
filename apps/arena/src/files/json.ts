import { err, ok, type Result } from "@ferz/types";
import { parse } from "@humanwhocodes/momoa";

/** The error names the line. */
export function parseJson(text: string, file: string): Result<unknown, string> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    return err(`${file}${locateFault(text) ?? `: ${(error as Error).message}`}`);
  }
}

/** `JSON.parse` is far quicker, but does not say where it failed. */
function locateFault(text: string): string | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    const { line, message } = error as Error & { line?: number };
    return line === undefined ? undefined : `:${line}: ${message.replace(/\s+/g, " ")}`;
  }
}
