import { spawn } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
export const GROMIT = fileURLToPath(new URL("../../../apps/cli/dist/bin.js", import.meta.url));

/** A test parses too little to gain from an optimized grammar, which takes a sixth of its time. */
const LATE_OPTIMIZING = "--wasm-tiering-budget=50000000";
const SHARED_BYTECODE = join(CHECKOUT, "node_modules/.cache/test-bytecode");

/** Each test has a new workspace, where the command would spend a quarter of its time compiling itself. */
function shareBytecode(workspace: string | undefined): (() => void) | undefined {
  if (!workspace || !existsSync(workspace) || existsSync(join(workspace, "bytecode"))) return undefined;
  if (!lstatSync(workspace).isDirectory()) return undefined;
  mkdirSync(SHARED_BYTECODE, { recursive: true });
  symlinkSync(SHARED_BYTECODE, join(workspace, "bytecode"), "junction");
  return () => rmSync(join(workspace, "bytecode"), { force: true });
}

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a real process to its end. `env` is added to this one's. */
export function run(
  [program = "", ...args]: readonly string[],
  { cwd, env, input }: { cwd?: string; env?: Record<string, string>; input?: string | Uint8Array } = {},
): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const isGromit = args[0] === GROMIT;
    const stopSharing = isGromit ? shareBytecode(env?.GROMIT_HOME) : undefined;
    const child = spawn(program, isGromit ? [LATE_OPTIMIZING, ...args] : args, {
      cwd,
      env: { ...process.env, ...env },
    });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    child.on("error", reject).on("close", (code) => {
      stopSharing?.();
      resolve({ code, ...output });
    });
    child.stdin.on("error", () => {}).end(input);
  });
}
