import { resolve } from "node:path";
import { withLock } from "@gromit/artifact";
import { GromitError, messageOf } from "@gromit/errors";
import { openRepo } from "@gromit/repo";
import { listSome } from "@gromit/text";
import { type ExtractorSetting, loadSettings, saveExtractors } from "@gromit/workspace";
import type { Extractors, MemoryOptions } from "../contract.js";
import { wireParts } from "../parts.js";
import { asExtractor, DEFAULT_SECONDS } from "./load-plugins.js";
import { readPluginSource, resolvePlugin } from "./plugin-source.js";
import { runInWorker } from "./run-in-worker.js";

/** Manages the third-party extractors in the user's settings, which apply to every project. */
export function openExtractors(options: Omit<MemoryOptions, "project"> = {}): Extractors {
  const parts = wireParts(options);
  const { workspace } = parts;
  const cwd = resolve(options.repo ?? ".");
  const listed = async () => (await loadSettings(workspace)).extractors;
  const change = (edit: (old: readonly ExtractorSetting[]) => ExtractorSetting[]) =>
    withLock(`${workspace.settingsFile}.lock`, async () => saveExtractors(workspace, edit(await listed())));

  async function load(specifier: string) {
    const path = resolvePlugin(specifier, cwd);
    try {
      const source = { path, ...readPluginSource(path), seconds: DEFAULT_SECONDS };
      return { ...source, ...(await runInWorker(source, source)) };
    } catch (error) {
      throw new GromitError("EXTRACTOR_INVALID", `${path} can't be loaded: ${messageOf(error)}`, {
        remedy: "Its default export must be defineExtractor({ name, version, inputs, extract }).",
        cause: error,
      });
    }
  }

  return {
    list: async () => (await listed()).map(({ name, path }) => ({ name, path })),

    async add(specifier) {
      const { descriptor, path, hash } = await load(specifier);
      const { name } = descriptor;
      if ((await parts.extractors()).some((builtIn) => builtIn.name === name)) {
        throw new GromitError("EXTRACTOR_INVALID", `"${name}" is the name of a built-in extractor.`, {
          remedy: "Give the plugin another.",
        });
      }
      await change((old) => {
        const same = old.find((each) => each.name === name || each.path === path);
        if (same && same.path !== path) {
          throw new GromitError(
            "EXTRACTOR_INVALID",
            `There is already an extractor named "${name}", at ${same.path}.`,
            {
              remedy: `To replace it, first run \`gromit extractor remove ${name}\`.`,
            },
          );
        }
        return [
          ...old.filter((each) => each !== same),
          { name, path, hash, timeout_seconds: same?.timeout_seconds },
        ];
      });
      return { name, path };
    },

    remove: (name) =>
      change((old) => {
        if (old.some((each) => each.name === name)) return old.filter((each) => each.name !== name);
        throw new GromitError("EXTRACTOR_NOT_FOUND", `There is no extractor named "${name}".`, {
          remedy:
            old.length > 0
              ? `Use one of ${listSome(
                  old.map((each) => each.name),
                  10,
                )}.`
              : "None has been added.",
        });
      }),

    async run(specifier, { signal } = {}) {
      const { descriptor, path, hash, needsKit, seconds } = await load(specifier);
      const repo = await (await openRepo(cwd, parts)).snapshot({ signal });
      const { runExtractors } = await import("@gromit/extract");
      const [extraction] = await runExtractors([asExtractor(descriptor, { path, hash, needsKit, seconds })], {
        repo,
        signal,
      });
      return { name: descriptor.name, facts: extraction?.facts ?? [], warnings: extraction?.warnings ?? [] };
    },
  };
}
