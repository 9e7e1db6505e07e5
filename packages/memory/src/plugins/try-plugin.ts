import { type Extractor, runExtractors } from "@gromit/extract";
import {
  createImportResolver,
  createLanguageTable,
  createOutliner,
  type LanguagePack,
  type Outline,
} from "@gromit/outline";
import { DEFAULT_SECONDS, type PluginDescription, type PluginSource } from "@gromit/plugins/internal";
import { openRepo, type Snapshot } from "@gromit/repo";
import { listSome } from "@gromit/text/internal";
import type { Extractors } from "../contract.js";
import type { Parts } from "../parts.js";
import { toExtractor, toPack } from "./host-plugins.js";

const MAX_NAMES_SHOWN = 5;

/** Runs a plugin on the repository around `cwd`, and stores nothing. */
export async function tryPlugin(
  loaded: { source: PluginSource; description: PluginDescription },
  { parts, cwd, signal }: { parts: Parts; cwd: string; signal?: AbortSignal },
): ReturnType<Extractors["run"]> {
  const plugin = { ...loaded, seconds: DEFAULT_SECONDS };
  const { name, kind } = plugin.description;
  const hosted = kind === "language" ? toPack(plugin, signal) : undefined;
  try {
    const languages = createLanguageTable({ languages: hosted && [hosted.pack] });
    const repo = await (await openRepo(cwd, parts)).snapshot({ languages, signal });
    const extractor = hosted ? reportOutlines(hosted.pack, repo) : warnIfUnmatched(toExtractor(plugin));
    const [extraction] = await runExtractors([extractor], { repo, signal });
    return { name, facts: extraction?.facts ?? [], warnings: extraction?.warnings ?? [] };
  } finally {
    hosted?.close();
  }
}

function warnIfUnmatched(extractor: Extractor): Extractor {
  const message = `No file matches the inputs of "${extractor.name}". They are globs from the root, such as "**/*.ts".`;
  return {
    ...extractor,
    extract(context) {
      if (context.repo.files.length === 0) context.warn({ code: "SCOPE_UNMATCHED", message });
      return extractor.extract(context);
    },
  };
}

/** An extractor with one fact for each of a pack's files, which says what the pack makes of it. */
function reportOutlines(pack: LanguagePack, { paths, readText }: Snapshot): Extractor {
  const languages = [pack];
  const outliner = createOutliner({ languages });
  const outlines = new Map<string, Outline>();
  const resolver = createImportResolver(
    { paths, readText, scopeOf: (path) => outlines.get(path)?.scope },
    { languages },
  );

  async function describeFile(path: string): Promise<string> {
    const { definitions = [], imports = [] } = outlines.get(path) ?? {};
    const targets = new Set<string>();
    for (const imported of imports)
      for (const target of await resolver.resolve(path, imported)) targets.add(target);
    const names = definitions.map(({ name }) => name);
    return `defines ${listSome(names, MAX_NAMES_SHOWN) || "nothing"}; imports ${listSome([...targets], MAX_NAMES_SHOWN) || "nothing"}`;
  }

  return {
    name: pack.name,
    version: pack.version,
    inputs: Object.keys(pack.extensions).map((extension) => `**/*.${extension}`),
    async extract({ repo: { files } }) {
      const readable = files.filter(({ skipped }) => !skipped);
      for (const { path } of readable)
        outlines.set(path, await outliner.outline(path, (await readText(path)) ?? ""));
      const facts = [];
      for (const { path, language, role } of readable)
        facts.push({
          kind: "outline",
          content: `${language} ${role}: ${await describeFile(path)}`,
          evidence: [{ path }],
        });
      return facts;
    },
  };
}
