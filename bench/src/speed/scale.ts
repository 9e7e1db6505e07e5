import { lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createCheckout, git, inScratchFolder } from "../checkout.js";
import { inSession } from "../internals.js";
import { table } from "../table.js";
import { createEditor } from "./edits.js";
import {
  createRunner,
  GROMIT,
  measureMegabytes,
  median,
  pickQueries,
  type Subject,
  settle,
} from "./measure.js";

const COPIES = 9;
/** Long names are a project's own. Short ones are the language's, and everyone's. */
const OWN_NAME = /\b[A-Za-z]\w{8,}\b/g;

export function measureScale(options: Subject): Promise<string> {
  return inScratchFolder(async (scratch) => {
    const repo = join(scratch, "repo");
    createCheckout(repo, options).switchTo(options.commit);
    const queries = pickQueries(options);
    const edit = createEditor(options, [repo]);
    const small = await measure({ repo, home: join(scratch, "small"), queries, edit });
    multiply(repo);
    const large = await measure({ repo, home: join(scratch, "large"), queries, edit });

    const format = (value: number) => value.toFixed(value < 10 ? 2 : 0);
    return table([
      ["", "Once", "Ten times", "Growth"],
      ...Object.entries(small).map(([label, value]) => {
        const grown = large[label] ?? 0;
        return [label, format(value), format(grown), (grown / value).toFixed(1)];
      }),
    ]);
  });
}

async function measure({
  repo,
  home,
  queries,
  edit,
}: {
  repo: string;
  home: string;
  queries: readonly string[];
  edit(): void;
}): Promise<Record<string, number>> {
  await settle();
  const run = createRunner({ cwd: repo, home, env: { GROMIT_HOME: home } });
  const cold = run(...GROMIT, "project", "inspect");
  const find = median(queries.map((query) => run(...GROMIT, "find", "--", query).seconds));
  // Reads the saved state and checks every file, as `find` does before it searches.
  const checks: number[] = [];
  let files = 0;
  for (const _ of queries) {
    const start = performance.now();
    files = await inSession({ repo, home }, async ({ snapshot }) => snapshot.files.length);
    checks.push((performance.now() - start) / 1000);
  }
  const editCosts = queries.map((query) => {
    const brief = () => run(...GROMIT, "brief", "--", query).seconds;
    // What a task derives when it is first asked is no cost of the edit.
    brief();
    edit();
    const afterEdit = brief();
    return afterEdit - brief();
  });
  return {
    Files: files,
    "Cold `project inspect`, s": cold.seconds,
    "Peak memory, MB": cold.megabytes,
    "On disk, MB": measureMegabytes(home),
    "`find`, s": find,
    "`find` without the freshness check, s": find - median(checks),
    "What one edit adds to `brief`, s": median(editCosts),
  };
}

/** Adds copies of every file. Each copy spells the long names its own way, so that the vocabulary grows too. */
function multiply(repo: string): void {
  const paths = git(repo, "ls-files", "-z")
    .split("\0")
    .filter((path) => lstatSync(join(repo, path), { throwIfNoEntry: false })?.isFile());
  for (const path of paths) {
    const bytes = readFileSync(join(repo, path));
    for (let copy = 1; copy <= COPIES; copy++) {
      const target = join(repo, `copy${copy}`, path);
      mkdirSync(dirname(target), { recursive: true });
      const text = bytes.includes(0)
        ? undefined
        : `${bytes.toString("latin1").replace(OWN_NAME, `$&${copy}`)}${"\n".repeat(copy)}`;
      writeFileSync(target, text === undefined ? bytes : Buffer.from(text, "latin1"));
    }
  }
  git(repo, "add", "--all", "--sparse");
}
