import { createHash } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import type { Warn } from "@gromit/errors";
import { foldersAbove } from "@gromit/text";
import type { RuleDiscoverer, RuleFile } from "./contract.js";
import { insideOf, readRule } from "./read-rule.js";

export const DEFAULT_CONVENTION_FILES: readonly string[] = [
  "AGENTS.md",
  "HAWK.md",
  "CLAUDE.md",
  "CONTEXT.md",
];

const FIRST_PRIORITY = 10;

export interface DiscovererOptions {
  readonly root: string;
  readonly fileNames?: readonly string[];
  readonly warn?: Warn;
}

/** Walks up from a file to the root. It needs no git, and reads afresh on every call. */
export function createRuleDiscoverer({
  root,
  fileNames = DEFAULT_CONVENTION_FILES,
  warn,
}: DiscovererOptions): RuleDiscoverer {
  async function rulesIn(folder: string, distance: number): Promise<RuleFile[]> {
    // A folder that can't be listed may still let its files be read.
    const present = await readdir(join(root, folder)).catch(() => fileNames);
    const rules: RuleFile[] = [];
    for (const [index, source] of fileNames.entries()) {
      // `agents.md` works on the author's macOS or Windows, so it should work everywhere.
      const name = present.includes(source)
        ? source
        : present.find((each) => each.toLowerCase() === source.toLowerCase());
      if (!name) continue;
      const path = posix.join(folder, name);
      const content = await readRule(root, path, warn);
      if (!content?.trim() || onlyPointsAt(rules, content)) continue;
      const hash = createHash("sha256").update(content.trim()).digest("hex").slice(0, 16);
      rules.push({ path, content, hash, source, local: true, distance, priority: FIRST_PRIORITY + index });
    }
    return rules;
  }

  return {
    async discover(path) {
      const inside = insideOf(resolve(root), resolve(root, path));
      if (inside === undefined) return [];
      const rules = (await Promise.all(foldersAbove(inside).map(rulesIn))).flat();
      return rules.filter((rule) => rules.find(({ hash }) => hash === rule.hash) === rule);
    },
  };
}

/** A lone `@AGENTS.md`, or a symbolic link that Windows checked out as text. */
function onlyPointsAt(siblings: readonly RuleFile[], content: string): boolean {
  return siblings.some(({ source }) => source === content.trim().replace(/^@?(?:\.\/)?/, ""));
}
