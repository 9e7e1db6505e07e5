import { spawnSync } from "node:child_process";
import { tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";
import { failedToStart } from "./failed-to-start.js";

it.each([
  ["no-such-runner test", true],
  ["./not-executable.sh", true],
  ["npm run absent", true],
  ["node -e 'process.exit(1)'", false],
  ["echo 'npm error Missing script: test'", false],
])("judges a real run of %s", (command, expected) => {
  const cwd = tempFolder();
  writeFiles(cwd, { "package.json": "{}", "not-executable.sh": "true\n" });
  const env = { PATH: process.env.PATH, HOME: cwd, npm_config_update_notifier: "false" };
  const { status: code, stdout: output } = spawnSync("sh", ["-c", `${command} 2>&1`], {
    cwd,
    env,
    encoding: "utf8",
  });
  expect(failedToStart({ code, output })).toBe(expected);
});

it.each([
  ["/usr/bin/python3: No module named pytest", true],
  ["make: *** No rule to make target 'test'.  Stop.", true],
  ["make: *** [Makefile:2: test] Error 127", true],
  ["error: no such command: `nextest`", true],
  ["make: *** [Makefile:2: test] Error 1", false],
  ["E   ModuleNotFoundError: No module named 'shop.cart'\n1 error in 0.1s", false],
])("judges the output %j", (output, expected) => expect(failedToStart({ code: 1, output })).toBe(expected));
