import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { GromitError } from "@gromit/errors";
import { createOutliner } from "@gromit/outline";
import { CHECKOUT, createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";
import { openMemory } from "../index.js";

/** A real outliner that throws `error` for one file, until that is cleared. */
async function openFailing(error) {
  const real = createOutliner();
  const state = { error, attempts: 0, warnings: [] };
  const outliner = {
    ...real,
    async outline(path, text) {
      if (path !== "src/billing/invoice.js") return real.outline(path, text);
      state.attempts++;
      return state.error ? Promise.reject(state.error) : real.outline(path, text);
    },
  };
  const { root } = createTestRepo(SHOP);
  const onWarning = ({ message }) => state.warnings.push(message);
  return { root, state, memory: await openMemory({ repo: root, home: tempFolder(), outliner, onWarning }) };
}

it("answers without a parse that failed for want of memory, and keeps nothing of that answer", async () => {
  const { root, state, memory } = await openFailing(new RangeError("could not allocate memory"));
  expect(await memory.show("src/billing/invoice.js")).toMatchObject({
    incomplete: true,
    symbols: [],
    imports: [],
  });
  expect((await memory.find("invoiceTotal")).files[0].path).toBe("src/billing/invoice.js");
  expect(state.warnings[0]).toMatch(/src\/billing\/invoice\.js.*could not allocate memory/);

  state.error = undefined;
  const fresh = await openMemory({ repo: root, home: tempFolder() });
  expect(await memory.guide()).toBe(await fresh.guide());
  expect(await memory.show("src/billing/invoice.js")).toEqual(await fresh.show("src/billing/invoice.js"));
  expect((await memory.show("src/net/retry.js")).imported_by).toContain("src/billing/invoice.js");
});

it("doesn't parse again a file whose content can't be parsed", async () => {
  const { state, memory } = await openFailing(new GromitError("FILE_UNREADABLE", "Junk.", { remedy: "" }));
  await memory.show("src/billing/invoice.js");
  await memory.show("src/billing/invoice.js");
  expect(state.attempts).toBe(1);
});

it("tries at each inspection to read a history that git couldn't", async () => {
  const { root, git, commit } = createTestRepo(SHOP);
  const first = git("rev-parse", "HEAD").trim();
  commit("Add a note", { "note.txt": "" });
  const object = join(root, ".git/objects", first.slice(0, 2), first.slice(2));
  renameSync(object, `${object}.lost`);
  const warnings = [];
  const memory = await openMemory({
    repo: root,
    home: tempFolder(),
    onWarning: ({ code }) => warnings.push(code),
  });
  await memory.inspect();
  expect(warnings).toContain("HISTORY_UNREADABLE");
  expect((await memory.status()).fresh).toBe(false);

  renameSync(`${object}.lost`, object);
  expect((await memory.inspect()).changed).toBe(true);
  expect((await memory.status()).fresh).toBe(true);
});

it("is fresh again once a resolver that failed has worked, though the edges are the same", async () => {
  let isBroken = true;
  const pack = {
    name: "recipe",
    version: "1",
    extensions: { recipe: "Recipe" },
    scan: () => ({ definitions: [], imports: [{ specifier: "salt", line: 1 }] }),
    createResolver: () => () => {
      if (isBroken) throw new Error("Not now.");
      return [];
    },
  };
  const { root } = createTestRepo({ "soup.recipe": "use salt" });
  const memory = await openMemory({ repo: root, home: tempFolder(), languages: [pack] });
  await memory.inspect();
  expect((await memory.status()).fresh).toBe(false);
  isBroken = false;
  await memory.inspect();
  expect((await memory.status()).fresh).toBe(true);
});

it("rebuilds a damaged result when it inspects an unchanged project", async () => {
  const { state, memory } = await openFailing(undefined);
  await memory.inspect();
  const worktrees = join(memory.cell.dir, "cache/worktrees");
  const file = join(worktrees, readdirSync(worktrees)[0], "results/history");
  writeFileSync(file, readFileSync(file).fill(0, 30, 34));
  await memory.inspect();
  expect(state.warnings).toEqual([expect.stringMatching(/history is damaged.*rebuilt/)]);
});

it("scans many files on one thread where Node allows no other", () => {
  const { root, write } = createTestRepo({});
  write(Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`f${at}.txt`, ""])));
  const script = `
    const [library, repo, home] = process.argv.slice(1);
    const memory = await (await import(library)).openMemory({ repo, home });
    console.log((await memory.files()).length);`;
  const model = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const allowed = [
    model,
    "--allow-fs-read=*",
    "--allow-fs-write=*",
    "--allow-child-process",
    "--no-warnings",
  ];
  const library = pathToFileURL(join(CHECKOUT, "packages/memory/dist/index.js")).href;
  const args = [...allowed, "--input-type=module", "-e", script, library, root, tempFolder()];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("2000\n");
});

it("answers, and takes a rule, while a suspended process holds the locks of a refresh", async () => {
  const memory = await openMemory({ repo: createTestRepo(SHOP).root, home: tempFolder() });
  const script = `
    const { withLock, fileBackend } = await import(process.argv[1]);
    const cell = { dir: process.argv[2] };
    const hold = () => new Promise(() => { console.log("held"); setInterval(() => {}, 1000); });
    withLock(cell.dir + "/.refresh", () => fileBackend.exclusively(cell, hold, { isRebuildable: true }));`;
  const library = join(CHECKOUT, "packages/artifact/dist/internal.js");
  const holder = spawn(process.execPath, ["--input-type=module", "-e", script, library, memory.cell.dir]);
  onTestFinished(() => void holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  holder.kill("SIGSTOP");

  await memory.doctrine.add({ summary: "Added meanwhile" });
  expect(JSON.stringify(await memory.brief("invoiceTotal"))).toContain("Added meanwhile");
  expect(readFileSync(join(memory.cell.dir, "artifacts/validation.json"), "utf8")).toContain("test");
});
