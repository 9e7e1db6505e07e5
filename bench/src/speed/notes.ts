import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { openMemory } from "@gromit/memory";
import { createCheckout, inScratchFolder } from "../checkout.js";
import { seeded, shuffled } from "../random.js";
import { table } from "../table.js";
import { createRunner, GROMIT, median, pickQueries, type Subject, settle } from "./measure.js";

const ROUNDS = 7;
const CITED_LINES = 4;

/** Times `brief` with many notes beside `brief` with none, in turns. The notes are the repository's own comments. */
export function measureNotes(options: Subject & { readonly count: number }): Promise<string> {
  return inScratchFolder(async (scratch) => {
    const cwd = join(scratch, "repo");
    createCheckout(cwd, options).switchTo(options.commit);
    await settle();
    const openRunner = (home: string) =>
      createRunner({ cwd, home, env: { GROMIT_HOME: join(home, "workspace") } });
    const [plain, noted] = [openRunner(join(scratch, "plain")), openRunner(join(scratch, "noted"))];
    for (const run of [plain, noted]) run(...GROMIT, "project", "inspect");
    const { kept, lastMs } = await rememberComments(cwd, join(scratch, "noted/workspace"), options.count);

    const pairs: (readonly [number, number])[] = [];
    // The first round fills the caches.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const query of pickQueries(options)) {
        const time = (run: typeof plain) => run(...GROMIT, "brief", "--", query).seconds;
        const pair = [time(plain), time(noted)] as const;
        if (round > 0) pairs.push(pair);
      }
    }
    return table([
      ["Notes", "`brief` without, s", "With, s", "Median ratio", "The last `remember`s, ms"],
      [
        String(kept),
        median(pairs.map(([without]) => without)).toFixed(3),
        median(pairs.map(([, withNotes]) => withNotes)).toFixed(3),
        median(pairs.map(([without, withNotes]) => withNotes / without)).toFixed(3),
        lastMs.toFixed(0),
      ],
    ]);
  });
}

async function rememberComments(repo: string, home: string, count: number) {
  const pattern = '^ *(#|//|""") ?[A-Za-z].{30,200}$';
  const found = execFileSync("git", ["grep", "-InE", pattern], {
    cwd: repo,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const memory = await openMemory({ repo, home });
  const milliseconds: number[] = [];
  let kept = 0;
  for (const match of shuffled(found.trimEnd().split("\n"), seeded(1))) {
    if (kept === count) break;
    const [, path, line, comment = ""] = /^([^:]+):(\d+):\W*(\w.*)/.exec(match) ?? [];
    const cite = `${path}:${Math.max(1, Number(line) - CITED_LINES + 1)}-${line}`;
    const start = performance.now();
    if ((await memory.remember(comment, { cite })).outcome === "added") kept++;
    milliseconds.push(performance.now() - start);
  }
  await memory.close();
  return { kept, lastMs: median(milliseconds.slice(-100)) };
}
