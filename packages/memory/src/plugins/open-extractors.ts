import { dirname, resolve } from "node:path";
import { withLock } from "@gromit/artifact";
import { GromitError, hasErrno, messageOf } from "@gromit/errors";
import { openRepo } from "@gromit/repo";
import { listSome, shellQuote } from "@gromit/text";
import { type ExtractorSetting, loadSettings, saveExtractors } from "@gromit/workspace";
import { assertArguments, checking, EXTRACTORS, OPENING } from "../arguments.js";
import type { Extractors, InstalledExtractor, MemoryOptions } from "../contract.js";
import { wireParts } from "../parts.js";
import { workTreeAround } from "../rules/work-tree.js";
import { approvedSource, asExtractor, DEFAULT_SECONDS } from "./load-plugins.js";
import { readPluginSource, resolvePlugin } from "./plugin-source.js";
import { runInWorker } from "./run-in-worker.js";

/** Manages the third-party extractors in the user's settings, which apply to every project. */
export function openExtractors(options: Omit<MemoryOptions, "project"> = {}): Extractors {
  assertArguments("openExtractors", OPENING, [options]);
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
        remedy: hasErrno(error, "INVALID_ARGUMENT")
          ? "Its default export must be defineExtractor({ name, version, inputs, extract })."
          : `It must be JavaScript that loads. \`node --check ${shellQuote(path)}\` shows a mistake in its syntax.`,
        cause: error,
      });
    }
  }

  function describe(setting: ExtractorSetting): InstalledExtractor {
    const { name } = setting;
    const path = resolve(dirname(workspace.settingsFile), setting.path);
    try {
      approvedSource(setting, workspace.settingsFile, workTreeAround(cwd)?.root);
      return { name, path };
    } catch (error) {
      return { name, path, problem: messageOf(error) };
    }
  }

  return checking<Extractors>(EXTRACTORS, {
    list: async () => (await listed()).map(describe),

    async add(specifier) {
      const { descriptor, path, hash } = await load(specifier);
      const { name } = descriptor;
      const builtIns = parts.extractors ?? (await import("@gromit/extract")).BUILT_IN_EXTRACTORS;
      if (builtIns.some((builtIn) => builtIn.name === name)) {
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
      const plugin = asExtractor(descriptor, { path, hash, needsKit, seconds });
      const extract: typeof plugin.extract = (context) => {
        const message = `No file matches the inputs of "${plugin.name}". They are globs from the root, such as "**/*.ts".`;
        if (context.repo.files.length === 0) context.warn({ code: "SCOPE_UNMATCHED", message });
        return plugin.extract(context);
      };
      const [extraction] = await runExtractors([{ ...plugin, extract }], { repo, signal });
      return { name: descriptor.name, facts: extraction?.facts ?? [], warnings: extraction?.warnings ?? [] };
    },
  });
}
