import { readdir, stat } from "node:fs/promises";
import { delimiter, parse, resolve } from "node:path";
import type { Piece } from "@ferz/types";
import { parseMaterial } from "./material";

/** WDL tables tell win, draw or loss. DTZ tables tell the distance to zeroing: to a capture, pawn move or mate. */
export type TableKind = "wdl" | "dtz";

const KINDS = new Map<string, TableKind>([
  [".rtbw", "wdl"],
  [".rtbz", "dtz"],
]);

/** A whole file is a number of 64-byte lines, and then a checksum. */
export const LINE_BYTES = 64;
export const CHECKSUM_BYTES = 16;

export interface TableFile {
  readonly path: string;
  readonly kind: TableKind;
  readonly material: readonly Piece[];
  readonly bytes: number;
}

export interface TableSet {
  readonly files: readonly TableFile[];
  /** A sentence for each folder or file that was left out. */
  readonly faults: readonly string[];
}

/** Lists the tables in folders joined by `:`, or by `;` on Windows. It opens none. Of two copies, the first counts. */
export async function findTables(folders: string): Promise<TableSet> {
  const files = new Map<string, TableFile>();
  const faults: string[] = [];
  for (const folder of folders.split(delimiter).map(unquoted).filter(Boolean)) {
    try {
      const names = (await readdir(folder)).filter((name) => tableNamed(name));
      if (names.length === 0) faults.push(`the folder ${folder} holds no Syzygy tables`);
      for (const name of names) {
        const table = tableNamed(name);
        if (!table || files.has(name)) continue;
        const path = resolve(folder, name);
        // A broken link counts as an empty file.
        const { size: bytes } = await stat(path).catch(() => ({ size: 0 }));
        if (bytes % LINE_BYTES === CHECKSUM_BYTES) files.set(name, { path, bytes, ...table });
        else faults.push(`skipped the table ${path}: no whole table has ${bytes} bytes`);
      }
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      faults.push(`cannot read the folder ${folder}: ${code === "ENOENT" ? "no such folder" : message}`);
    }
  }
  return { files: [...files.values()], faults };
}

/** Windows' "Copy as path" adds quotation marks. */
const unquoted = (folder: string): string => folder.trim().replace(/^"(.*)"$/, "$1");

function tableNamed(fileName: string): Pick<TableFile, "kind" | "material"> | undefined {
  const { name, ext } = parse(fileName);
  const [kind, material] = [KINDS.get(ext.toLowerCase()), parseMaterial(name)];
  return kind && material && { kind, material };
}
