import { join, relative } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { readToolCalls } from "./touched-files.js";

const touchedFiles = (...args) => readToolCalls(...args).touches.map(({ path }) => path);

it.each([
  ["cat a.ts 'src/my file.ts'", ["a.ts", "src/my file.ts"]],
  ["cd src && sed -n '1,20p' b.ts | head -5", ["src/b.ts"]],
  ["LC_ALL=C /usr/bin/grep -n src/ a.ts", ["a.ts"]],
  [["bash", "-lc", "nl -ba src/b.ts"], ["src/b.ts"]],
  ["cat > src/b.ts <<'END'\ncat a.ts\nEND", ["src/b.ts"]],
  ["(cd src && cat b.ts) && cat a.ts", ["src/b.ts", "a.ts"]],
  ["head src/*.ts", ["src/*.ts"]],
  ["timeout 5s env -i A=1 cat a.ts", ["a.ts"]],
  ["rm a.ts; echo cat a.ts; rg word src; ls 2>/dev/null", []],
  [
    "cd src; apply_patch <<'END'\n*** Begin Patch\n*** Update File: b.ts\n*** Move to: new/c.ts\n+*** Add File: no\n*** End Patch\nEND",
    ["src/b.ts", "src/new/c.ts"],
  ],
])("finds the files of %j", (command, expected) => {
  const cwd = tempFolder({ "a.ts": "", "src/b.ts": "", "src/my file.ts": "" });
  expect(
    touchedFiles({ tool_name: "Bash", tool_input: { command } }, cwd).map((path) => relative(cwd, path)),
  ).toEqual(expected);
});

it.each([
  ["cd src && cat a.ts", "src", ["src/a.ts"]],
  ["cat a.ts; cd ./src/; cat a.ts", "src", ["a.ts", "src/a.ts"]],
  ["cd .. && cat a.ts", "src", ["src/a.ts"]],
  ["cd ../lib && cat a.ts", "lib", ["lib/a.ts"]],
  ["(cd src && cat a.ts)", ".", ["src/a.ts"]],
  ["cd src && cat a.ts && cd ..", ".", ["src/a.ts"]],
])("finds the files of %j where the host says that it ended in %s", (command, end, expected) => {
  const root = tempFolder({ "a.ts": "", "src/a.ts": "", "src/src/a.ts": "", "lib/a.ts": "" });
  const found = touchedFiles({ tool_name: "Bash", tool_input: { command } }, join(root, end), {
    followsCd: true,
  });
  expect(found.map((path) => relative(root, path))).toEqual(expected);
});

it.each([
  ["head -3 a.ts", "plain-shell"],
  ["cat a.ts | head -2 && ls", "shell"],
  ["awk 1 a.ts", "shell"],
  ["sed -i s/a/b/ a.ts", "shell changes others"],
  ["echo x >> a.ts", "shell changes"],
  ["git status; node fix.js", "others"],
  ["bun add -d vitest", "others"],
  ["git stash && npm t; git stash pop", "tests"],
  ["rm -r tests", "others"],
  ["CI=1 npm run test:unit 2>&1 | tail", "tests"],
  ["grep -r test . ; test -f x", "others"],
])("tells what %j does", (command, expected) => {
  const { touches, shellCalls } = readToolCalls(
    { tool_name: "Bash", tool_input: { command } },
    tempFolder({ "a.ts": "" }),
  );
  const [{ mayChangeOthers, testRuns }] = shellCalls;
  const found = [
    touches[0]?.via,
    touches[0]?.isChanged && "changes",
    mayChangeOthers && "others",
    testRuns[0] && "tests",
  ];
  expect(found.filter(Boolean).join(" ")).toBe(expected);
});

it.each([
  ["go test -coverprofile cover.out example.com/flags", []],
  ["npx vitest run --config vitest.config.ts src/a.test.ts", ["src/a.test.ts"]],
  ["go test ./src", ["./src"]],
])("tells what narrows %j", (command, expected) => {
  const { shellCalls } = readToolCalls(
    { tool_name: "Bash", tool_input: { command } },
    tempFolder({ "src/a.go": "" }),
  );
  expect(shellCalls[0].testRuns).toEqual([expected]);
});
