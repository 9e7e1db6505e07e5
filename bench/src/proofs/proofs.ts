import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { openMemory } from "@gromit/memory";
import { openRepo } from "@gromit/repo";
import { inScratchFolder } from "../checkout.js";
import { seeded, shuffled } from "../random.js";
import { table } from "../table.js";
import { createResultMatcher, findAll, isResult, makeVerbose, VERBOSE } from "./reports.js";

interface Options {
  readonly checkouts: readonly string[];
  readonly sample: number;
  readonly seed: number;
  /** For each command. */
  readonly seconds: number;
  readonly details?: string;
}

interface Proof {
  readonly tests: readonly string[];
  readonly commands: readonly { run: string; cwd: string }[];
  /** The tests of which the packet says that they may skip themselves. */
  readonly maySkip: readonly string[];
}

interface Verdict {
  /** The named tests of which no result was reported. */
  readonly missed: readonly string[];
  readonly ranAny: boolean;
  /** A command ended with 0, and reported no result. */
  readonly passedEmpty: boolean;
}

const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java)$/;

/** Runs the test commands of the packets for some source files, in checkouts whose dependencies are installed. */
export function measureProofs(options: Options): Promise<string> {
  return inScratchFolder(async (home) => {
    const rows = [
      ["Repository", "Files", "With named tests", "Ran them", "Said to skip", "Passed, having run nothing"],
    ];
    const details: string[] = [];
    for (const checkout of options.checkouts) {
      const verdicts = new Map<string, Verdict>();
      const outcomes = [];
      for (const [path, proof] of await sampleProofs(checkout, home, options)) {
        const verdict =
          verdicts.get(JSON.stringify(proof)) ?? (await runProof(proof, checkout, options.seconds));
        verdicts.set(JSON.stringify(proof), verdict);
        outcomes.push({ ...proof, ...verdict });
        details.push(JSON.stringify({ repo: basename(checkout), path, ...proof, ...verdict }));
        if (options.details) writeFileSync(options.details, `${details.join("\n")}\n`);
      }
      const counts = [
        outcomes,
        outcomes.filter(({ tests }) => tests.length > 0),
        outcomes.filter(({ ranAny, missed }) => ranAny && missed.length === 0),
        outcomes.filter(
          ({ missed, maySkip }) => missed.length > 0 && missed.every((test) => maySkip.includes(test)),
        ),
        outcomes.filter(({ passedEmpty }) => passedEmpty),
      ];
      rows.push([basename(checkout), ...counts.map(({ length }) => String(length))]);
    }
    return table(rows);
  });
}

async function sampleProofs(
  checkout: string,
  home: string,
  { sample, seed }: Options,
): Promise<Map<string, Proof>> {
  const { files } = await (await openRepo(checkout, { env: process.env })).snapshot();
  const sources = files.filter(
    ({ role, path, lines }) => role === "source" && SOURCE.test(path) && lines > 0,
  );
  const memory = await openMemory({ repo: checkout, env: { ...process.env, GROMIT_HOME: home } });
  const proofs = new Map<string, Proof>();
  for (const { path } of shuffled(sources, seeded(seed)).slice(0, sample)) {
    const { sections } = await memory.brief(`Fix ${posix.parse(path).name}`, { files: [path] });
    const text = sections.find(({ name }) => name === "proof-requirements")?.content ?? "";
    const commands = [...text.matchAll(/^- test: `(.+?)`(?: in `(.+?)`)? \(/gm)].map(
      ([, run = "", cwd = "."]) => ({ run, cwd }),
    );
    proofs.set(path, {
      tests: findAll(text, /^- `(.+?)` /gm),
      commands,
      maySkip: findAll(text, /^- Check that `(.+?)` ran/gm),
    });
  }
  await memory.close();
  return proofs;
}

async function runProof({ tests, commands }: Proof, checkout: string, seconds: number): Promise<Verdict> {
  const missed = new Set(tests);
  let [ranAny, passedEmpty] = [false, false];
  for (const { run, cwd } of commands) {
    const matchers = tests.map((test) => {
      return {
        test,
        matches: createResultMatcher(posix.relative(cwd, test), readFileSync(join(checkout, test), "utf8")),
      };
    });
    let results = 0;
    const code = await runUntil(makeVerbose(run), { cwd: join(checkout, cwd), seconds }, (line) => {
      if (!isResult(line)) return false;
      results++;
      for (const { test, matches } of matchers) if (matches(line)) missed.delete(test);
      return missed.size === 0;
    });
    ranAny ||= results > 0;
    passedEmpty ||= code === 0 && results === 0;
  }
  return { missed: [...missed], ranAny, passedEmpty };
}

/** Ends the command at the first line that is enough, since a whole suite may take an hour. Null if it was ended. */
function runUntil(
  command: string,
  { cwd, seconds }: { cwd: string; seconds: number },
  isEnough: (line: string) => boolean,
): Promise<number | null> {
  const env = { ...process.env, ...VERBOSE };
  const child = spawn("sh", ["-c", `{ ${command}\n} 2>&1`], {
    cwd,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  let isOver = false;
  function end(): void {
    if (!isOver && child.pid) process.kill(-child.pid, "SIGKILL");
    isOver = true;
  }
  const timer = setTimeout(end, seconds * 1000);
  let started = "";
  createInterface({ input: child.stdout }).on("line", (coloured) => {
    const line = stripVTControlCharacters(coloured);
    if (isEnough(started + line)) end();
    // unittest gives the result of a test that has a docstring on the next line.
    started = /^test\w* \(\S+\)$/.test(line) ? `${line} ` : "";
  });
  child.on("exit", () => {
    isOver = true;
  });
  return new Promise((resolve) =>
    child.on("close", (code) => {
      clearTimeout(timer);
      resolve(code);
    }),
  );
}
