import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { delimiter, dirname, join, normalize } from "node:path";
import { shellQuote } from "@gromit/text";
import type { Machine } from "../../contract.js";
import { findEditableInstall } from "./python-environments.js";
import { PYTHON_HOOK } from "./python-hook.js";
import type { Relocation } from "./relocate.js";

interface Invocation {
  readonly run: string;
  readonly env: Machine["env"];
}

export interface GuardedInvocation extends Invocation {
  /** After the run: why it may not have tested the patched Python files, as a sentence. */
  findDoubt(): Promise<string | undefined>;
}

/** Makes any Python that a command starts import from the copy. `changed` holds paths from the root. */
export async function guardPythonImports(
  { run, env }: Invocation,
  changed: readonly string[],
  relocation: Relocation,
): Promise<GuardedInvocation> {
  const { root, copy } = relocation;
  const modules = changed.filter((path) => path.endsWith(".py")).map((path) => normalize(path));
  const folder = await mkdtemp(join(dirname(copy), "python-"));
  await writeFile(join(folder, "sitecustomize.py"), PYTHON_HOOK);
  await writeFile(join(folder, "paths"), [root, copy, ...modules].join("\0"));
  await writeFile(join(folder, "loaded"), "");

  return {
    // A command's own setting would take the place of ours.
    run: run.replace(/^((?:\w+=\S* )*)PYTHONPATH=/, (start) => `${start}${shellQuote(folder)}${delimiter}`),
    env: { ...env, PYTHONPATH: env.PYTHONPATH ? folder + delimiter + env.PYTHONPATH : folder },

    async findDoubt() {
      const loaded = (await readFile(join(folder, "loaded"), "utf8")).split("\0").filter(Boolean);
      const unpatched = loaded.find((record) => record !== "patched");
      if (unpatched) return `Python loaded ${unpatched}, which doesn't have the patch.`;
      if (modules.length === 0 || loaded.length > 0) return undefined;
      // The hook may not have run, as when a script sets PYTHONPATH or Python is given -I.
      const install = await findEditableInstall(env, relocation);
      return install && `No patched file was seen to load, and ${install} leads to the unpatched code.`;
    },
  };
}
