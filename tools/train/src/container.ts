// What every file of the pipeline starts with: a magic word, a version and a description in JSON.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";

export interface Format<Header> {
  /** Eight letters. */
  readonly magic: string;
  readonly name: string;
  /** The one that is written. */
  readonly version: number;
  /** For each version that can be read, a schema that brings its header up to date. */
  readonly headers: Readonly<Partial<Record<number, v.GenericSchema<unknown, Header>>>>;
}

export interface Container<Header> {
  readonly version: number;
  readonly header: Header;
  /** Where the payload starts in the file, a multiple of four. */
  readonly offset: number;
  readonly payloadBytes: number;
}

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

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
  const schema = format.headers[version];
  if (!schema) {
    const known = Object.keys(format.headers).join(", ");
    return err(`${path} is a ${format.name} of version ${version}, and the known ones are ${known}`);
  }
  const offset = PREFIX_BYTES + head.readUInt32LE(12);
  const header = v.safeParse(
    v.pipe(v.string(), v.parseJson(), schema),
    head.toString("utf8", PREFIX_BYTES, offset),
  );
  if (!header.success || offset > head.length || offset % 4 !== 0) return err(`${path} has a damaged header`);
  return ok({ version, header: header.output, offset, payloadBytes: stats.size - offset });
}

export const startsAs = (path: string, { magic }: Format<unknown>): boolean =>
  Buffer.from(readAt(path, 0, new Uint8Array(magic.length))).toString("latin1") === magic;

/** Fills as much of `target` as the file allows, and returns that part. */
export function readAt(path: string, position: number, target: Uint8Array): Uint8Array {
  const file = openSync(path, "r");
  const length = readSync(file, target, 0, target.length, position);
  closeSync(file);
  return target.subarray(0, length);
}

export function encodeHeader<Header>({ magic, version }: Format<Header>, header: Header): Buffer {
  const text = JSON.stringify(header);
  const length = Math.ceil(Buffer.byteLength(text) / 4) * 4;
  const bytes = Buffer.alloc(PREFIX_BYTES + length, " ");
  bytes.write(magic);
  bytes.writeUInt32LE(version, 8);
  bytes.writeUInt32LE(length, 12);
  bytes.write(text, PREFIX_BYTES);
  return bytes;
}
