import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createCheckout, inScratchFolder } from "../checkout.js";
import { table } from "../table.js";
import { createEditor } from "./edits.js";
import { createRunner, GROMIT, median, pickQueries, type Subject, settle } from "./measure.js";

/** A server is faster once it has answered a few times, as it has for most of a conversation. */
const WARM_UP_CALLS = 3;

/** Times `brief` beside `git status`, which is the least that a fresh answer can cost. */
export function measureFreshness(options: Subject): Promise<string> {
  return inScratchFolder(async (scratch) => {
    const [cwd, home] = [join(scratch, "repo"), join(scratch, "home")];
    createCheckout(cwd, options).switchTo(options.commit);
    await settle();
    const run = createRunner({ cwd, home });
    // The first one rewrites git's index, which makes the others quicker.
    run("git", "status");
    run(...GROMIT, "project", "inspect");
    const queries = pickQueries(options);
    const edit = createEditor(options, [cwd]);

    const statuses: number[] = [];
    async function timeEach(
      brief: (task: string) => Promise<number> | number,
      before = () => {},
    ): Promise<number> {
      const seconds: number[] = [];
      for (const query of queries) {
        statuses.push(run("git", "status").seconds);
        before();
        seconds.push(await brief(query));
      }
      return median(seconds);
    }

    const command = (task: string) => run(...GROMIT, "brief", "--", task).seconds;
    const asCommand = await timeEach(command);
    const asCommandAfterEdit = await timeEach(command, edit);
    await settle();
    const server = await startServer({ cwd, home });
    for (const query of queries.slice(-WARM_UP_CALLS)) await server.brief(query);
    const rows = {
      "From a running MCP server": await timeEach(server.brief),
      "From the server, right after an edit": await timeEach(server.brief, edit),
      "As a command": asCommand,
      "As a command, right after an edit": asCommandAfterEdit,
    };
    await server.close();

    const status = median(statuses);
    return table([
      ["`brief`", "Seconds", `Times \`git status\` (${status.toFixed(3)} s)`],
      ...Object.entries(rows).map(([label, seconds]) => [
        label,
        seconds.toFixed(2),
        (seconds / status).toFixed(1),
      ]),
    ]);
  });
}

async function startServer({ cwd, home }: { cwd: string; home: string }) {
  const [command = "", ...args] = [...GROMIT, "mcp"];
  const client = new Client({ name: "gromit-bench", version: "1" });
  const env = { PATH: process.env.PATH ?? "", HOME: home };
  await client.connect(new StdioClientTransport({ command, args, cwd, env, stderr: "ignore" }));
  return {
    /** Resolves to the seconds that it took. */
    async brief(task: string): Promise<number> {
      const start = performance.now();
      const { isError, content } = await client.callTool({ name: "brief", arguments: { task } });
      if (isError) throw new Error(`brief failed: ${JSON.stringify(content)}`);
      return (performance.now() - start) / 1000;
    },
    close: () => client.close(),
  };
}
