import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { formatFile } from "./format-file";
import { workspaceOfText } from "./workspace";

test("an export of a whole file keeps a game that cannot be read", () => {
  const broken = '[Event "b"]\n\n1. d4 (1. c4 *';
  const { study, file } = unwrap(workspaceOfText(`1. e4 *\n\n${broken}\n\n[Event "c"]\n\n1. b3 *`));
  const { text, warnings } = formatFile(study, file);
  expect(text).toContain(`1. e4 *\n\n${broken}\n\n[Event "c"]`);
  expect(warnings).toEqual([]);
});

test("an export of a whole file names a title between games that it leaves out", () => {
  const { study, file } = unwrap(workspaceOfText('1. e4 *\n\nSecond round\n\n[Event "b"]\n\n1. d4 *'));
  expect(formatFile(study, file).warnings).toEqual([expect.stringMatching(/Second round/)]);
});

test("an export of a whole file is standard PGN, also for games that were never shown", () => {
  const games = '1. e4 *\n\n[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 0"] 1. e4 *\n\n1. g1-f3 Z0 *';
  const { study, file } = unwrap(workspaceOfText(games));
  expect(formatFile(study, file).text).toMatch(/4K3 w - - 0 1".*1\. Nf3 -- \*/s);
});
