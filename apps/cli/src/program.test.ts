import { expect, test } from "vitest";
import { version } from "../../../package.json";
import { ferz } from "./testing";

test("--version prints the package's version", async () => {
  expect(await ferz(["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
});

test("an unknown option is one line of error", async () => {
  expect(await ferz(["--castle"])).toEqual({
    code: 1,
    stdout: "",
    stderr: "error: unknown option '--castle'\n",
  });
});
