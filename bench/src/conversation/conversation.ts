import { appendFileSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { createCheckout, inScratchFolder } from "../checkout.js";
import { GROMIT, settle } from "../speed/measure.js";
import { table } from "../table.js";
import { startScriptedHost } from "./scripted-host.js";

interface Turn {
  readonly prompt: string;
  /** Calls of our MCP tools, each as its name and arguments. */
  readonly calls?: readonly (readonly [string, Record<string, unknown>])[];
  readonly reads?: readonly string[];
  readonly edits?: readonly string[];
}

interface Script {
  readonly commit: string;
  readonly turns: readonly Turn[];
}

interface Options {
  readonly clone: string;
  readonly script: string;
  readonly baseline?: string;
}

const SOURCES = ["Guide", "Prompts", "MCP", "After tools", "Before stops"] as const;

export async function measureConversation({ clone, script, baseline }: Options): Promise<string> {
  const parsed: Script = JSON.parse(readFileSync(script, "utf8"));
  const builds = { ...(baseline && { Baseline: baseline }), "This build": GROMIT[1] ?? "" };
  const rows = [["Tokens", ...SOURCES, "All", "Files named in time"]];
  for (const [label, gromit] of Object.entries(builds)) {
    const { tokens, named } = await playScript(parsed, { clone: resolve(clone), gromit: resolve(gromit) });
    const counts = SOURCES.map((source) => tokens.get(source) ?? 0);
    rows.push([label, ...[...counts, counts.reduce((sum, count) => sum + count)].map(String), named]);
  }
  return table(rows);
}

function playScript({ commit, turns }: Script, { clone, gromit }: { clone: string; gromit: string }) {
  return inScratchFolder(async (scratch) => {
    const cwd = join(scratch, "repo");
    createCheckout(cwd, { clones: dirname(clone), repo: clone }).switchTo(commit);
    await settle();
    const host = await startScriptedHost(gromit, { cwd, home: join(scratch, "home") });
    const tokens = new Map<(typeof SOURCES)[number], number>();
    let sent = "";
    /** For each file that the script opens, whether Gromit had named it by then. Fewer tokens mustn't cost these. */
    const wasNamed = new Map<string, boolean>();
    function count(source: (typeof SOURCES)[number], text: string): void {
      sent += text;
      tokens.set(source, (tokens.get(source) ?? 0) + countTokens(text));
    }
    const useFileTool = (tool_name: string, path: string) =>
      count(
        "After tools",
        host.sendEvent("PostToolUse", { tool_name, tool_input: { file_path: join(cwd, path) } }),
      );

    try {
      count("Guide", host.sendEvent("SessionStart", { source: "startup" }));
      for (const { prompt, calls = [], reads = [], edits = [] } of turns) {
        count("Prompts", host.sendEvent("UserPromptSubmit", { prompt }));
        for (const [name, tool_input] of calls) {
          const call = { tool_name: `mcp__gromit__${name}`, tool_input };
          host.sendEvent("PreToolUse", call);
          count("MCP", await host.callTool(name, tool_input));
          count("After tools", host.sendEvent("PostToolUse", call));
        }
        for (const path of [...reads, ...edits])
          if (!wasNamed.has(path)) wasNamed.set(path, sent.includes(path));
        for (const path of reads) useFileTool("Read", path);
        for (const path of edits) {
          appendFileSync(join(cwd, path), "// Edited.\n");
          useFileTool("Edit", path);
        }
        const objection = host.sendEvent("Stop");
        count("Before stops", objection);
        if (objection) count("Before stops", host.sendEvent("Stop", { stop_hook_active: true }));
      }
    } finally {
      await host.close();
    }
    return { tokens, named: `${[...wasNamed.values()].filter(Boolean).length} of ${wasNamed.size}` };
  });
}
