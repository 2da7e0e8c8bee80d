// JSON files that say what they are and which version of it.
import { readFile } from "node:fs/promises";
import { err, type Result } from "@ferz/types";
import type { GenericSchema } from "valibot";
import { checkShape } from "../record/shape";
import { describeFileError, writing } from "./file-error";
import { parseJson } from "./json";
import { replaceFile } from "./replace-file";

export interface DocumentType {
  readonly format: string;
  readonly version: number;
}

export function writeDocument(file: string, type: DocumentType, content: object): Promise<void> {
  // The type leads the file, and overrides the one that `content` was read with.
  const document = { ...type, ...content, ...type };
  return writing(file, () => replaceFile(file, `${JSON.stringify(document, null, 1)}\n`));
}

/** Each version so far has only added optional fields, so one shape fits them all. */
export async function readDocument<T>(
  file: string,
  type: DocumentType,
  shape: GenericSchema<T>,
): Promise<Result<T, string>> {
  let text: string;
  try {
    text = new TextDecoder().decode(await readFile(file));
  } catch (error) {
    return err(describeFileError("read", file, error));
  }
  const parsed = parseJson(text, file);
  if (!parsed.ok) return parsed;
  const { format, version } = Object(parsed.value);
  if (format !== type.format || !Number.isInteger(version))
    return err(`${file} is not in the format "${type.format}"`);
  if (version > type.version)
    return err(
      `${file} has version ${version}, and this Ferz reads up to version ${type.version}; update Ferz`,
    );
  const document = checkShape(shape, parsed.value);
  return document.ok ? document : err(`${file} is damaged: ${document.error}`);
}
