import { join, resolve } from "node:path";
import { createCheckout, inScratchFolder } from "../checkout.js";
import { table } from "../table.js";
import { createEditor } from "./edits.js";
import {
  CODEGRAPH_OFFLINE,
  createRunner,
  GROMIT,
  measureMegabytes,
  median,
  pickQueries,
  type Run,
  type Subject,
  settle,
} from "./measure.js";

/** probe reads punctuation as its query language. */
const keepPlainWords = (query: string) =>
  query
    .toLowerCase()
    .match(/[a-z_]{3,}/g)
    ?.join(" ") ?? "";

/** Each tool has a checkout of its own, and they take turns, so that a slow moment falls on all alike. */
export function measureSpeed(options: Subject & { codegraph: string; probe: string }): Promise<string> {
  return inScratchFolder(async (scratch) => {
    const setUpTool = (name: string, command: readonly string[], env?: Record<string, string>) => {
      const [cwd, home] = [join(scratch, name), join(scratch, `${name}-home`)];
      createCheckout(cwd, options).switchTo(options.commit);
      const run = createRunner({ cwd, home, env });
      return { cwd, home, run: (...args: string[]) => run(...command, ...args) };
    };
    const gromit = setUpTool("gromit", GROMIT);
    const codegraph = setUpTool("codegraph", [resolve(options.codegraph)], CODEGRAPH_OFFLINE);
    const probe = setUpTool("probe", [resolve(options.probe)]);
    await settle();

    // CodeGraph takes much longer over a whole issue than over its title.
    const queries = pickQueries(options).map((query) => query.split("\n", 1)[0] ?? "");
    const cold = [[gromit.run("project", "inspect"), codegraph.run("init", "-y", ".")]];
    const disk = [measureMegabytes(gromit.home), measureMegabytes(join(codegraph.cwd, ".codegraph"))];
    const unchanged = queries.map(() => [gromit.run("project", "inspect"), codegraph.run("sync", ".")]);
    const asked = queries.map((query) => ({
      find: gromit.run("find", "--", query),
      brief: gromit.run("brief", "--", query),
      peers: [
        codegraph.run("explore", "--", query),
        probe.run("search", keepPlainWords(query), ".", "--max-tokens", "8000", "-o", "json"),
      ],
    }));

    const edit = createEditor(options, [gromit.cwd, codegraph.cwd]);
    const edited = queries.map((query) => {
      edit();
      return [gromit.run("find", "--", query), codegraph.run("sync", ".")];
    });

    const timed = (label: string, rounds: readonly (readonly Run[])[]) =>
      formatRow(
        label,
        (rounds[0] ?? []).map((_, tool) => median(rounds.map((runs) => runs[tool]?.seconds ?? 0))),
        "s",
      );
    return table([
      ["", "Gromit", "CodeGraph", "probe", "CodeGraph / Gromit", "probe / Gromit"],
      timed("Cold `project inspect`; `init`", cold),
      timed("`project inspect`, nothing changed; `sync`", unchanged),
      timed("`find` after an edit; `sync`", edited),
      timed(
        "`find`; `explore`; `search`",
        asked.map(({ find, peers }) => [find, ...peers]),
      ),
      timed(
        "`brief`; `explore`; `search`",
        asked.map(({ brief, peers }) => [brief, ...peers]),
      ),
      formatRow(
        "Peak memory, cold",
        cold.flat().map(({ megabytes }) => megabytes),
        "MB",
      ),
      formatRow("On disk", disk, "MB"),
    ]);
  });
}

function formatRow(label: string, [own = 0, ...peers]: readonly number[], unit: "s" | "MB"): string[] {
  const [codegraph, probe] = peers;
  const amount = (value?: number) => (value ? `${value.toFixed(unit === "s" ? 2 : 0)} ${unit}` : "");
  const ratio = (value?: number) => (value ? (value / own).toFixed(1) : "");
  return [label, amount(own), amount(codegraph), amount(probe), ratio(codegraph), ratio(probe)];
}
