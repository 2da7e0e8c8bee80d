// Each writes a copy of Node with the blob inside, where Node looks for it on that system.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { NtExecutable, NtExecutableResource, Resource } from "resedit";
import { version } from "../../../package.json";

const BLOB_NAME = "NODE_SEA_BLOB";
/** Node holds this text followed by `:0`, and looks for a blob once that reads `:1`. */
const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";

/** For Linux and macOS. */
export function injectUnix(node: string, blob: string, path: string): void {
  copyFileSync(node, path);
  const postject = createRequire(import.meta.url).resolve("postject/dist/cli.js");
  const flags = ["--sentinel-fuse", FUSE, "--macho-segment-name", "NODE_SEA"];
  execFileSync(process.execPath, [postject, path, BLOB_NAME, blob, ...flags], { stdio: "pipe" });
  chmodSync(path, 0o755);
}

const RESOURCE_TYPES = { icon: 3, data: 10, iconGroup: 14 } as const;

/** Also drops Node's signature, which any change breaks. */
export function injectWindows(node: string, blob: string, path: string): void {
  const executable = NtExecutable.from(readFileSync(node), { ignoreCert: true });
  const resources = NtExecutableResource.from(executable);
  relabel(resources);
  const bin = new Uint8Array(readFileSync(blob)).buffer;
  resources.entries.push({ type: RESOURCE_TYPES.data, id: BLOB_NAME, lang: 0, codepage: 0, bin });
  resources.outputResource(executable);

  const bytes = Buffer.from(executable.generate());
  bytes.write(`${FUSE}:1`, bytes.indexOf(`${FUSE}:0`));
  writeFileSync(path, bytes);
}

/** Explorer and Task Manager would otherwise show Node's icon and name. */
function relabel(resources: NtExecutableResource): void {
  const { icon, iconGroup } = RESOURCE_TYPES;
  resources.entries = resources.entries.filter(({ type }) => type !== icon && type !== iconGroup);

  const [info] = Resource.VersionInfo.fromEntries(resources.entries);
  const [language] = info.getAllLanguagesForStringValues();
  info.removeAllStringValues(language);
  info.setStringValues(language, { ProductName: "Ferz", FileDescription: "Ferz chess engine" });
  info.setFileVersion(version, Number(language.lang));
  info.setProductVersion(version, Number(language.lang));
  info.outputToResourceEntries(resources.entries);
}
