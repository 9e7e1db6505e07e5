import { resolve } from "node:path";
import { withLock } from "@gromit/artifact/internal";
import { workTreeAround } from "@gromit/repo/internal/work-tree";
import { loadSettings, saveExtractors } from "@gromit/workspace/internal";
import { assertArguments, checking, EXTRACTORS, OPENING } from "../arguments.js";
import type { Extractors, MemoryOptions } from "../contract.js";
import { type Parts, wireParts } from "../parts.js";
import { locatePluginWorker } from "./description.js";

/** Manages the third-party extractors and language packs in the user's settings, which apply to every project. */
export function openExtractors(options: Omit<MemoryOptions, "project"> = {}): Extractors {
  assertArguments("openExtractors", OPENING, [options]);
  const parts = wireParts(options);
  const cwd = resolve(options.repo ?? ".");

  return checking<Extractors>(EXTRACTORS, {
    list: async () => (await openRegistry(parts, cwd, workTreeAround(cwd)?.root)).list(),
    add: async (specifier) => (await openRegistry(parts, cwd)).add(specifier),
    remove: async (name) => (await openRegistry(parts, cwd)).remove(name),
    async run(specifier, { signal } = {}) {
      const plugin = await (await openRegistry(parts, cwd)).load(specifier);
      return (await import("./try-plugin.js")).tryPlugin(plugin, { parts, cwd, signal });
    },
  });
}

async function openRegistry({ workspace, extractors }: Parts, cwd: string, root?: string) {
  const { createRegistry } = await import("@gromit/plugins");
  const { settingsFile } = workspace;
  const readSettings = async () => (await loadSettings(workspace)).extractors;

  return createRegistry({
    cwd,
    root,
    settingsFile,
    worker: locatePluginWorker(),
    readSettings,
    changeSettings: (edit) =>
      withLock(`${settingsFile}.lock`, async () => saveExtractors(workspace, edit(await readSettings()))),
    async listBuiltInNames() {
      const builtIn = extractors ?? (await import("@gromit/extract")).BUILT_IN_EXTRACTORS;
      return builtIn.map(({ name }) => name);
    },
  });
}
