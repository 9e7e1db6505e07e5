import { appliesTo } from "@gromit/fact/internal/drafts";
import { codeList, splitLines } from "@gromit/text/internal";
import type { Check } from "./check.js";

/** In the order that GitHub and GitLab look. */
const PLACES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"];
const EVERYTHING = /^\/?\*\*?(?:\/\*)?$/;
const MAX_OWNERS = 30;

export const codeOwners: Check = {
  inputs: PLACES,

  async find({ repo }) {
    const path = PLACES.find((place) => repo.files.some((file) => file.path === place));
    if (!path) return [];
    const rules = splitLines((await repo.readText(path)) ?? "").flatMap((line, index) => {
      const [pattern = "", ...rest] = line
        .replace(/(?:^|\s)#.*/, "")
        .trim()
        .split(/(?<!\\)\s+/);
      const owners = codeList(
        rest.filter((word) => word.includes("@")),
        3,
      );
      return /^$|^\^?\[/.test(pattern) ? [] : [{ pattern, owners, start_line: index + 1 }];
    });

    // An owner of everything tells nothing about any one change.
    const particular = rules.filter(({ pattern, owners }) => owners && !EVERYTHING.test(pattern));
    return [...new Set(particular.map(({ owners }) => owners))].slice(0, MAX_OWNERS).map((owners) => {
      const own = particular.filter((rule) => rule.owners === owners);
      // The last rule that matches a file decides.
      const later = rules.filter(({ start_line }) => start_line > (own.at(-1)?.start_line ?? 0));
      return {
        content: `Changes to ${codeList(
          own.map(({ pattern }) => pattern),
          2,
        )} are reviewed by ${owners}`,
        evidence: own.slice(0, 1).map(({ start_line }) => ({ path, start_line })),
        ...appliesTo({ globs: own.flatMap(toGlobs), except: later.flatMap(toGlobs) }),
      };
    });
  },
};

/** A pattern is read as in `.gitignore`, except that `docs/*` doesn't reach into subfolders. */
function toGlobs({ pattern }: { pattern: string }): string[] {
  const bare = pattern.replace(/^\/|\/$/g, "").replaceAll("\\ ", " ") || "*";
  const glob = /\/./.test(pattern) ? bare : `**/${bare}`;
  return pattern.endsWith("/*") ? [glob] : [glob, `${glob}/**`];
}
