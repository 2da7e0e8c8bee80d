// JSON files that say what they are and which version of it.
import { readFile, writeFile } from "node:fs/promises";
import { err, ok, type Result } from "@ferz/types";
import { describeFileError, writing } from "./file-error";
import { replaceFile } from "./replace-file";

export interface DocumentType {
  readonly format: string;
  readonly version: number;
}

/** Whole or not at all, however the process ends. */
export function writeDocument(file: string, type: DocumentType, content: object): Promise<void> {
  return writing(file, async () => {
    await writeFile(`${file}.part`, `${JSON.stringify({ ...type, ...content }, null, 1)}\n`, { flush: true });
    await replaceFile(`${file}.part`, file);
  });
}

export async function readDocument<T>(file: string, type: DocumentType): Promise<Result<T, string>> {
  let document: (T & Partial<DocumentType>) | null;
  try {
    document = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    return err(describeFileError("read", file, error));
  }
  if (document?.format !== type.format) return err(`${file} is not in the format "${type.format}"`);
  // Each version so far has only added optional fields.
  if (Number(document.version) <= type.version) return ok(document);
  return err(
    `${file} has version ${document.version}, and this Ferz reads up to version ${type.version}; update Ferz`,
  );
}
