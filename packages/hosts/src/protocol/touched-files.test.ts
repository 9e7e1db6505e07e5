import { join, relative } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { touchedFiles } from "./touched-files.js";

it.each([
  ["cat a.ts 'src/my file.ts'", ["a.ts", "src/my file.ts"]],
  ["cd src && sed -n '1,20p' b.ts | head -5", ["src/b.ts"]],
  ["LC_ALL=C /usr/bin/grep -n src/ a.ts", ["a.ts"]],
  [["bash", "-lc", "nl -ba src/b.ts"], ["src/b.ts"]],
  ["cat > src/b.ts <<'END'\ncat a.ts\nEND", ["src/b.ts"]],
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
