import QuickLRU from "quick-lru";
import type { TableFile, TableKind } from "./find-tables";
import { materialKey, withOtherColor } from "./material";
import { createPageCache, PagedFile } from "./paged-file";
import { type Men, Table } from "./table";

/** Between this many files and twice as many stay open, each with up to 300 KB of header. */
const OPEN_TABLES = 64;

interface OpenTable {
  readonly paged: PagedFile;
  readonly table: Table;
}

/** Opens tables as they are needed, and gives up on those that turn out to be corrupt. */
export class TableCache {
  /** By material key, the file's place in `files`. */
  private readonly ids: Record<TableKind, Map<number, number>> = { wdl: new Map(), dtz: new Map() };
  private readonly corrupt = new Set<number>();
  private readonly reported = new Set<number>();
  private readonly pages = createPageCache();
  private readonly open = new QuickLRU<number, OpenTable>({
    maxSize: OPEN_TABLES,
    onEviction: (_, { paged }) => paged.close(),
  });

  constructor(
    private readonly files: readonly TableFile[],
    private readonly onFault: (message: string) => void,
    private readonly isLate: () => boolean = () => false,
  ) {
    for (const [id, { kind, material }] of files.entries()) {
      this.ids[kind].set(materialKey(material), id).set(materialKey(material.map(withOtherColor)), id);
    }
  }

  /** Asks the table for these men. Undefined if there is none, or if it fails. */
  read<T>(kind: TableKind, men: Men, ask: (table: Table) => T): T | undefined {
    const id = this.ids[kind].get(materialKey(men.pieces));
    if (id === undefined || this.corrupt.has(id) || this.isLate()) return undefined;
    try {
      return ask((this.open.get(id) ?? this.load(id)).table);
    } catch (error) {
      this.recover(id, error as NodeJS.ErrnoException);
      return undefined;
    }
  }

  close(): void {
    for (const { paged } of this.open.values()) paged.close();
    this.open.clear();
  }

  /** A fault of the system, such as too many open files or a lost disk, may pass: the next read tries again. */
  private recover(id: number, { syscall, code, message }: NodeJS.ErrnoException): void {
    const { path } = this.files[id];
    this.open.get(id)?.paged.close();
    this.open.delete(id);
    if (code === "EMFILE") this.close();
    if (syscall === undefined) this.corrupt.add(id);
    if (this.reported.has(id)) return;
    this.reported.add(id);
    this.onFault(`skipped the table ${path}${syscall === undefined ? "" : " for now"}: ${message}`);
  }

  private load(id: number): OpenTable {
    const paged = new PagedFile(this.files[id].path, id, this.pages);
    try {
      const loaded = { paged, table: new Table(paged, this.files[id]) };
      this.open.set(id, loaded);
      return loaded;
    } catch (error) {
      paged.close();
      throw error;
    }
  }
}
