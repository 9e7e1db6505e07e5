import { join, resolve } from "node:path";
import { createCheckout, inScratchFolder } from "../checkout.js";
import {
  CODEGRAPH_OFFLINE,
  createRunner,
  GROMIT,
  median,
  pickQueries,
  type Subject,
  settle,
} from "../speed/measure.js";
import { table } from "../table.js";

/** Django's, each on at most 200 lines, and from different parts of it, so that one warms little for the next. */
export const DJANGO_NAMES = [
  "get_object_or_404",
  "make_password",
  "slugify",
  "Paginator",
  "parse_datetime",
  "get_connection",
  "MigrationLoader",
];
const COMMON_NAME = "get";
/** CodeGraph lists only a few callers unless told, while Gromit finds all. */
const CALLER_LIMIT = "200";

interface SpeedOptions extends Subject {
  readonly names: readonly string[];
  readonly codegraph?: string;
}

/** Seconds. */
interface Round {
  readonly first: number;
  readonly repeated: number;
  readonly common: number;
  readonly brief: number;
  readonly callers: number;
}

/** The commands take turns, a name to a round, so that a slow moment falls on all alike. */
export function measureRefsSpeed(options: SpeedOptions): Promise<string> {
  return inScratchFolder(async (scratch) => {
    function prepareTool(name: string, command: readonly string[], env?: Record<string, string>) {
      const cwd = join(scratch, name);
      createCheckout(cwd, options).switchTo(options.commit);
      const run = createRunner({ cwd, home: join(scratch, `${name}-home`), env });
      return (...args: string[]) => run(...command, ...args).seconds;
    }
    const titles = pickQueries(options).map((query) => query.split("\n", 1)[0] ?? "");
    const timeGromit = prepareTool("gromit", GROMIT);
    // `get` is in most files, so in the same workspace it would warm the cache for every other name.
    const timeCommon = prepareTool("gromit-common", GROMIT);
    const timeCodegraph = options.codegraph
      ? prepareTool("codegraph", [resolve(options.codegraph)], CODEGRAPH_OFFLINE)
      : () => Number.NaN;
    await settle();

    for (const time of [timeGromit, timeCommon]) {
      time("project", "inspect");
      time("brief", "--", titles[0] ?? "");
    }
    timeCodegraph("init", "-y", ".");

    const firstCommon = timeCommon("refs", COMMON_NAME);
    const rounds = options.names.map((name, at) => ({
      first: timeGromit("refs", name),
      callers: timeCodegraph("callers", name, "--json", "-l", CALLER_LIMIT),
      brief: timeGromit("brief", "--", titles[at % titles.length] ?? ""),
      repeated: timeGromit("refs", name),
      common: timeCommon("refs", COMMON_NAME),
    }));
    return formatTimes(rounds, firstCommon);
  });
}

function formatTimes(rounds: readonly Round[], firstCommon: number): string {
  const findMedian = (command: keyof Round) => median(rounds.map((round) => round[command]));
  const brief = findMedian("brief");
  const callers = findMedian("callers");
  const times = Object.entries({
    "`refs <name>`, first time": findMedian("first"),
    "`refs <name>`, repeated": findMedian("repeated"),
    "`refs get`, first time (one run)": firstCommon,
    "`refs get`, repeated": findMedian("common"),
    "`brief`": brief,
    "CodeGraph's `callers <name>`": callers,
  });
  const format = (value: number) => (Number.isNaN(value) ? "" : value.toFixed(2));
  return table([
    ["", "Seconds", "This / `brief`", "This / `callers`"],
    ...times.map(([label, seconds]) => [label, ...[seconds, seconds / brief, seconds / callers].map(format)]),
  ]);
}
