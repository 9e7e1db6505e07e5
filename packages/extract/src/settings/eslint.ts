import { appliesTo } from "@gromit/fact/internal/drafts";
import { codeList, getTable, getTexts, type Table } from "@gromit/text/internal";
import type { ExtractContext } from "../contract.js";
import { objectLiterals } from "../formats/js-literals.js";
import { readParsed } from "../formats/parsed.js";
import { parseYaml } from "../formats/yaml.js";
import type { Check } from "./check.js";
import { RULES } from "./eslint-rules.js";

const FLAT = ["js", "mjs", "cjs", "ts", "mts"].map((extension) => `eslint.config.${extension}`);
const LEGACY = ["", ".js", ".cjs", ".json", ".yml", ".yaml"].map((extension) => `.eslintrc${extension}`);
const SCRIPTS = "**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte}";
const MAX_RULES = 4;

export const eslintRestrictions: Check = {
  inputs: [...FLAT, ...LEGACY],

  async find(context) {
    const path = [...FLAT, ...LEGACY].find((name) => context.repo.files.some((file) => file.path === name));
    if (!path) return [];
    const blocks = await readBlocks(context, path);
    const readGlobs = (block: Table, ...keys: string[]) =>
      keys
        .flatMap((key) => getTexts(block, key))
        .map((glob) => (FLAT.includes(path) || glob.includes("/") ? glob : `**/${glob}`));
    const ignored = blocks.flatMap(({ value }) =>
      Object.keys(value).join() === "ignores" ? readGlobs(value, "ignores") : [],
    );

    const findings = Object.entries(RULES).flatMap(([rule, describe]) => {
      const settings = blocks.flatMap(({ value, line }) => {
        const setting = Object.entries(getTable(value, "rules")).find(
          ([name]) => name.split("/").at(-1) === rule,
        );
        return setting
          ? [{ value, line, setting: [setting[1]].flat(), files: readGlobs(value, "files") }]
          : [];
      });
      return settings.flatMap(({ value, line, files, setting: [level, ...options] }, at) => {
        const forbidden = (level === "error" || level === 2) && describe(options);
        // Files that are computed are unknown.
        if (!forbidden || ("files" in value && files.length === 0)) return [];
        // Restating part of an earlier rule is an exemption, not news.
        const earlier = JSON.stringify(settings.slice(0, at).map(({ setting }) => setting));
        if (options.every((option) => earlier.includes(JSON.stringify(option) ?? ""))) return [];
        // A later setting replaces this one for its own files.
        const replaced = settings
          .slice(at + 1)
          .flatMap((later) => ("files" in later.value ? later.files : ["**"]));
        if (replaced.includes("**")) return [];
        const except = [...replaced, ...readGlobs(value, "ignores", "excludedFiles")];
        const places = files.filter((glob) => !/^\*\*\/\*\.[^/]*$/.test(glob));
        return {
          content: `ESLint forbids ${forbidden}${places.length > 0 ? ` in ${codeList(places, 1)}` : ""}${except.length > 0 ? "; some files are exempt" : ""}`,
          evidence: [{ path, start_line: line }],
          ...appliesTo({
            globs: files.length > 0 ? files : [SCRIPTS],
            except: [...except, ...ignored],
          }),
        };
      });
    });
    return findings.slice(0, MAX_RULES);
  },
};

/** The configuration's blocks, in the order that they apply. */
async function readBlocks(context: ExtractContext, path: string): Promise<{ value: Table; line: number }[]> {
  if (!/\.ya?ml$/.test(path))
    return objectLiterals((await context.repo.readText(path)) ?? "").sort(
      (left, right) => left.line - right.line,
    );
  const config = await readParsed(context, path, parseYaml);
  if (!config) return [];
  const overrides = Object.values(getTable(config.value, "overrides"));
  return [
    { value: config.value, line: config.lineOf("rules") },
    ...overrides.map((block, at) => ({ value: getTable(block), line: config.lineOf("overrides", at) })),
  ];
}
