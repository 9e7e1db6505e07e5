import { chmodSync, lstatSync, lutimesSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createTestRepo, fingerprintFolder } from "@gromit/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";

const PATHS = ["a", "b", "c", "d", "d/e", "d/f", "d/f/g", "h i/ü"];
/** Each family's members differ only in what a conversion may undo. */
const CONTENTS = [
  ["x\ny\n", "x\r\ny\r\n", "x\r\ny\n"],
  ["x\ry\n", "x\ry\r\n"],
  ["\0x\n", "\0x\r\n"],
  ["\u0001x\n", "\u0001x\r\n"],
  ["x\n\u001a", "x\r\n\u001a"],
  ["$Id$\n", "$Id: 12ab $\n", "$Id: 12ab $\r\n"],
  ["", "a"],
];
const ATTRIBUTES = [
  "",
  "text",
  "-text",
  "text=auto",
  "eol=crlf",
  "text=auto eol=lf",
  "binary",
  "crlf=input",
  "ident",
  "ident text",
];
const STATUSES = { A: "added", M: "modified", T: "modified", D: "deleted" };

const anyStep = fc.record({
  action: fc.constantFrom(
    ...["rewrite", "rewrite", "rewrite", "rewrite", "edit", "chmod", "link", "remove"],
    ...["stage", "stage", "untrack", "skip-worktree", "assume-unchanged", "commit"],
  ),
  path: fc.constantFrom(...PATHS),
  variant: fc.nat(5),
});

const anyCase = fc.record({
  files: fc.array(
    fc.record({
      family: fc.constantFrom(...CONTENTS),
      variant: fc.nat(5),
      attributes: fc.constantFrom(...ATTRIBUTES),
    }),
    {
      minLength: PATHS.length,
      maxLength: PATHS.length,
    },
  ),
  autocrlf: fc.constantFrom("false", "true", "input"),
  fileMode: fc.boolean(),
  symlinks: fc.boolean(),
  steps: fc.array(anyStep, { minLength: 10, maxLength: 18 }),
});

/** Gives each file that is written a past time of its own, so that nothing depends on how fast the test runs. */
function createEditor(root) {
  let clock = 1_000_000;
  const isFile = (path) => tryStat(join(root, path))?.isFile();
  const touch = (path) => lutimesSync(join(root, path), ++clock, clock);

  function clear(path) {
    const parts = path.split("/");
    for (let depth = 1; depth <= parts.length; depth++) {
      const place = join(root, ...parts.slice(0, depth));
      if (depth === parts.length || !tryStat(place)?.isDirectory())
        rmSync(place, { recursive: true, force: true });
    }
  }

  function replace(path, create) {
    clear(path);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    create(join(root, path));
    touch(path);
  }

  return {
    clear,
    write: (path, content) => replace(path, (place) => writeFileSync(place, content)),
    link: (path) => replace(path, (place) => symlinkSync("a", place)),
    chmod(path) {
      if (!isFile(path)) return;
      chmodSync(join(root, path), lstatSync(join(root, path)).mode ^ 0o111);
      touch(path);
    },
  };
}

function tryStat(path) {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

function buildRepository({ files, autocrlf, fileMode, symlinks, steps }) {
  const { root, git, write, commit } = createTestRepo();
  const editor = createEditor(root);
  const chooseContent = (path, variant) => {
    const { family } = files[PATHS.indexOf(path)];
    return family[variant % family.length];
  };

  // The first commit is made without conversions, so it may hold CRLF that they would have removed.
  for (const [index, path] of PATHS.entries()) editor.write(path, chooseContent(path, files[index].variant));
  const base = commit("Base");
  write({
    ".git/config": `[core]\nautocrlf = ${autocrlf}\nfileMode = ${fileMode}\nsymlinks = ${symlinks}\n`,
    ".git/info/attributes": PATHS.map((path, index) => `"/${path}" ${files[index].attributes}\n`).join(""),
  });

  const tryGit = (...args) => {
    try {
      git(...args);
    } catch {
      // The step doesn't apply, as when its path isn't tracked.
    }
  };
  for (const { action, path, variant } of steps) {
    if (action === "rewrite") editor.write(path, chooseContent(path, variant));
    else if (action === "edit") editor.write(path, `more\n${chooseContent(path, variant)}`);
    else if (action === "chmod") editor.chmod(path);
    else if (action === "link") editor.link(path);
    else if (action === "remove") editor.clear(path);
    else if (action === "stage") tryGit("add", "--all", path);
    else if (action === "untrack") tryGit("update-index", "--force-remove", path);
    else if (action === "commit") git("commit", "--allow-empty", "--message", "More");
    // git can't keep a flagged file and also add a folder in its place.
    else if (!path.startsWith("d")) tryGit("update-index", `--${action}`, path);
  }
  return { root, git, base };
}

function askGit(git, commit) {
  const fields = git("diff", "--cached", "--name-status", "--no-renames", "-z", commit).split("\0");
  const changes = [];
  for (let index = 0; index + 1 < fields.length; index += 2)
    changes.push(`${STATUSES[fields[index]]} ${fields[index + 1]}`);
  return changes.sort();
}

it("lists exactly what `git add --all` would leave different from a commit", async () => {
  await fc.assert(
    fc.asyncProperty(anyCase, async (example) => {
      const { root, git, base } = buildRepository(example);
      const before = fingerprintFolder(join(root, ".git"));
      const repo = await openRepo(root, { env: process.env });
      const { files } = await repo.changes(await repo.snapshot(), base);
      expect(fingerprintFolder(join(root, ".git"))).toEqual(before);

      git("add", "--all");
      expect(files.map(({ status, path }) => `${status} ${path}`).sort()).toEqual(askGit(git, base));
    }),
    { seed: 1, numRuns: 30, endOnFailure: true },
  );
});
