import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { git, inScratchFolder } from "../checkout.js";
import { table } from "../table.js";
import { GROMIT, median } from "./measure.js";

const ROUNDS = 41;
const RULE = "- Keep each function to one job, and name it after that job.\n".repeat(20);
const FILE = "src/net/retry.ts";
const FILES = {
  [FILE]: "export {};\n",
  "AGENTS.md": RULE,
  "CLAUDE.md": "@AGENTS.md\n",
  "src/net/AGENTS.md": `Net\n${RULE}`,
  ...Object.fromEntries(
    ["ts", "tsx", "py", "go", "sql"].map((kind) => [
      `.cursor/rules/${kind}.mdc`,
      `---\nglobs: *.${kind}\nalwaysApply: false\n---\n${kind}\n${RULE}`,
    ]),
  ),
};

/** Times a file-read event in an attached project with doctrine and eight rule files, in turns with an empty Node. */
export function measureHook(): Promise<string> {
  return inScratchFolder(async (home) => {
    const cwd = join(home, "project");
    for (const [path, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    writeFileSync(join(home, "empty.js"), "");
    git(cwd, "init");
    function time([program = "", ...args]: readonly string[], input = "") {
      const start = performance.now();
      const output = execFileSync(program, args, {
        cwd,
        input,
        env: { HOME: home, PATH: process.env.PATH },
        encoding: "utf8",
      });
      return { output, ms: performance.now() - start };
    }
    time([...GROMIT, "doctrine", "add", "Never retry a payment", "--scope", "src/net"]);
    time([...GROMIT, "project", "inspect"]);

    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      const event = {
        session_id: `s${round}`,
        cwd,
        hook_event_name: "PostToolUse",
        tool_name: "Read",
        tool_input: { file_path: join(cwd, FILE) },
      };
      const hook = () => time([...GROMIT, "hook", "claude"], JSON.stringify(event));
      const runs = [time([process.execPath, join(home, "empty.js")]), hook(), hook()];
      if (!runs[1]?.output.includes("Never retry")) throw new Error("The hook delivered nothing.");
      return runs;
    });
    const medians = [0, 1, 2].map((at) => median(rounds.map((runs) => runs[at]?.ms ?? 0)));
    return table([
      ["", "Time", "Beside an empty Node"],
      ...["Empty Node", "A read that delivers rules", "A read with nothing new"].map((label, at) => [
        label,
        `${medians[at]?.toFixed(0)} ms`,
        ((medians[at] ?? 0) / (medians[0] ?? 1)).toFixed(2),
      ]),
    ]);
  });
}
