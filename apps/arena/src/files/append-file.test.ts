import { readFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../testing";
import { AppendFile } from "./append-file";

const failure = (code: string) => Object.assign(new Error(code), { code });

test("on Windows too, half an entry on a full disk is undone, and the disk is named", async () => {
  const path = scratch("games.jsonl");
  const file = await AppendFile.open(path);
  await file.append("first\n");

  const handle = await open(path);
  const handles = Object.getPrototypeOf(handle);
  await handle.close();
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(handles, "truncate").mockRejectedValue(failure("EPERM"));
  vi.spyOn(handles, "appendFile").mockImplementationOnce(async function () {
    await this.write("sec");
    throw failure("ENOSPC");
  });

  await expect(file.append("second\n")).rejects.toThrow(`cannot write ${path}: the disk is full`);
  await file.append("third\n");
  await file.close();
  expect(readFileSync(path, "utf8")).toBe("first\nthird\n");
});
