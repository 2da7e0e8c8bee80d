// What every file of the pipeline starts with: a magic word, a version and a description in JSON.
import { closeSync, fstatSync, openSync, readSync, renameSync, writeFileSync } from "node:fs";
import { err, ok, type Result } from "@ferz/types";

export interface Format<Header> {
  /** Eight letters. */
  readonly magic: string;
  /** The latest. Every earlier one can be read too. */
  readonly version: number;
  readonly name: string;
  /** The type of each field of the header. */
  readonly fields: { readonly [field in keyof Header]: Header[field] extends string ? "string" : "number" };
  /** Completes the header of an earlier version. */
  readonly upgrade?: (earlier: Header, version: number) => Header;
}

export interface Container<Header> {
  readonly version: number;
  readonly header: Header;
  /** Where the payload starts in the file, a multiple of four. */
  readonly offset: number;
  readonly payloadBytes: number;
}

const PREFIX_BYTES = 16;
const MAX_HEADER_BYTES = 1 << 16;

export function readContainer<Header>(
  path: string,
  format: Format<Header>,
): Result<Container<Header>, string> {
  const file = openSync(path, "r");
  const stats = fstatSync(file);
  const buffer = Buffer.alloc(MAX_HEADER_BYTES);
  const head = buffer.subarray(0, stats.isFile() ? readSync(file, buffer) : 0);
  closeSync(file);

  if (head.length < PREFIX_BYTES || head.toString("latin1", 0, 8) !== format.magic) {
    return err(`${path} is not a ${format.name}`);
  }
  const version = head.readUInt32LE(8);
  if (version < 1 || version > format.version) {
    return err(
      `${path} is a ${format.name} of version ${version}, and the latest known is ${format.version}`,
    );
  }
  const offset = PREFIX_BYTES + head.readUInt32LE(12);
  const header = parseHeader(head.toString("utf8", PREFIX_BYTES, offset), version, format);
  if (!header || offset > head.length || offset % 4 !== 0) return err(`${path} has a damaged header`);
  return ok({ version, header, offset, payloadBytes: stats.size - offset });
}

function parseHeader<Header>(text: string, version: number, format: Format<Header>): Header | undefined {
  try {
    const header =
      version < format.version && format.upgrade
        ? format.upgrade(JSON.parse(text), version)
        : JSON.parse(text);
    return Object.entries(format.fields).every(([field, type]) => typeof header[field] === type)
      ? header
      : undefined;
  } catch {
    return undefined;
  }
}

/** Fills as much of `target` as the file allows, and returns that part. */
export function readAt(path: string, position: number, target: Uint8Array): Uint8Array {
  const file = openSync(path, "r");
  const length = readSync(file, target, 0, target.length, position);
  closeSync(file);
  return target.subarray(0, length);
}

export function encodeHeader<Header>({ magic, version }: Format<Header>, header: Header): Uint8Array {
  const text = JSON.stringify(header);
  const length = Math.ceil(Buffer.byteLength(text) / 4) * 4;
  const bytes = Buffer.alloc(PREFIX_BYTES + length, " ");
  bytes.write(magic);
  bytes.writeUInt32LE(version, 8);
  bytes.writeUInt32LE(length, 12);
  bytes.write(text, PREFIX_BYTES);
  return bytes;
}

/** The file is either whole or as it was, whenever the process is killed. */
export function writeAtomically(path: string, parts: Iterable<Uint8Array>): void {
  const draft = `${path}.partial`;
  const file = openSync(draft, "w");
  for (const part of parts) writeFileSync(file, part);
  closeSync(file);
  renameSync(draft, path);
}
