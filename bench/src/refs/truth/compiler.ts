import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Bindings, bindingsSchema } from "../truth.js";

export interface Sources {
  /** Absolute, with no links in it. */
  readonly root: string;
  /** Relative to `root`. */
  readonly paths: readonly string[];
  readonly scipPython?: string;
  readonly classpath?: string;
}

/** The programs are run from source, and this code from `dist`. */
export const locateProgram = (name: string) =>
  fileURLToPath(new URL(`../src/refs/truth/programs/${name}`, import.meta.url));

/** Runs a program that reads paths, one to a line, and prints their bindings as JSON. */
export function runBinder(program: string, args: readonly string[], { paths }: Sources): Bindings {
  const output = execFileSync(program, args, {
    // In the checkout, `go` would obey its go.mod and might download another toolchain.
    cwd: locateProgram(""),
    input: paths.join("\n"),
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["pipe", "pipe", "inherit"],
  });
  return bindingsSchema.parse(JSON.parse(output));
}
