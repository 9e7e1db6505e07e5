import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { furnish, TASK, type Trial, type World, withWorld, write } from "./world.js";

const UNEXPECTED = /This was unexpected|\n\s+at /;
const BWRAP = ["bwrap", "--dev-bind", "/", "/"];
const WRITES = [
  ["doctrine", "add", "Lost"],
  ["remember", "Lost"],
  ["command", "set", "test", "./lost"],
];

interface Fault {
  readonly before?: readonly string[];
  readonly env?: object;
  /** What must be said of it, by a command that needs what is missing. */
  readonly named: RegExp;
  /** Whether a query can still be answered. */
  readonly answers: boolean;
}

function createFaults({ home, folder }: World): Record<string, Fault> {
  const fill = `cp -a "${folder}/saved/." "${home}" && cat /dev/zero > "${home}/fill" 2> /dev/null; exec "$@"`;
  const needMounts = {
    "a full disk": {
      before: [...BWRAP, "--size", "2000000", "--tmpfs", home, "sh", "-c", fill, "sh"],
      named: /ENOSPC/,
      answers: true,
    },
    "a read-only workspace": { before: [...BWRAP, "--ro-bind", home, home], named: /EROFS/, answers: true },
  };
  return {
    "a quota of no bytes": {
      before: ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"],
      named: /EFBIG/,
      answers: true,
    },
    "a workspace below a file": {
      env: { GROMIT_HOME: join(folder, "saved/file/home") },
      named: /ENOTDIR|EEXIST/,
      answers: true,
    },
    "no git": { env: { PATH: folder }, named: /git was not found/, answers: false },
    ...(spawnSync("bwrap", [...BWRAP.slice(1), "--size", "4096", "--tmpfs", home, "true"]).status === 0 &&
      needMounts),
  };
}

export const machine: Trial = ({ isShort, fail }) =>
  withWorld(async (world) => {
    const { run, repo, home, folder } = world;
    const [, fact = ""] = await furnish(world.place);
    spawnSync("cp", ["-a", home, join(folder, "saved")]);
    write(folder, { "saved/file": "" });
    const stored = async () =>
      JSON.parse((await run("cli", ["facts", "list", "--json"])).stdout)
        .facts.filter(({ category }: { category: string }) => category !== "observed")
        .map((each: unknown) => JSON.stringify(each))
        .join();
    const before = await stored();

    const faults = Object.entries(createFaults(world));
    for (const [at, [name, { named, answers, ...how }]] of faults.entries()) {
      // So that a stored answer would be a wrong one.
      write(repo, { "src/invoice.js": `export const retryNeverStops = "edit ${at}";\n` });
      const query = await run("cli", ["brief", TASK], how);
      const isRight = answers ? query.code === 0 && query.stdout.includes(`edit ${at}`) : query.code === 1;
      if (!isRight || !named.test(query.output))
        fail(`with ${name}, brief said: ${query.output.replace(query.stdout, "")}`);

      for (const args of isShort ? WRITES.slice(at % WRITES.length).slice(0, 1) : WRITES) {
        const { code, output } = await run("cli", args, how);
        if (code !== 1 || !named.test(output) || UNEXPECTED.test(output))
          fail(`with ${name}, ${args.join(" ")} said: ${output}`);
      }
      const review = await run("cli", ["facts", "reject", fact], how);
      if (review.code !== 1 || UNEXPECTED.test(review.output))
        fail(`with ${name}, facts reject said: ${review.output}`);
      if ((await stored()) !== before) fail(`after ${name}, what was stored has changed`);
    }
    return `a query and writes with ${faults.map(([name]) => name).join(", ")}`;
  });
