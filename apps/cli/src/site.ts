import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sea from "node:sea";

declare module "node:sea" {
  /** New in Node 22.20, which every executable has. */
  function getAssetKeys(): string[];
}

/** The build copies apps/web's site to this folder: beside the bundle, or among an executable's assets. */
const FOLDER = "web/";

/** The page's files, by name. */
export function readSite(): Map<string, Buffer> {
  if (sea.isSea()) {
    const keys = sea.getAssetKeys().filter((key) => key.startsWith(FOLDER));
    return new Map(keys.map((key) => [key.slice(FOLDER.length), Buffer.from(sea.getAsset(key))]));
  }
  const folder = join(import.meta.dirname, FOLDER);
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}
