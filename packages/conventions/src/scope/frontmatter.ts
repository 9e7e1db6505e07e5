import type { Frontmatter } from "../contract.js";
import { getHeaderText, splitHeader } from "../header/header.js";
import { BASE } from "../vendors/dialects.js";
import { matchGlobs } from "./globs.js";
import { readGlobs, readMode } from "./scope.js";

/** Reads a header in the base dialect. A key that is absent or empty is undefined, and so is a header that is absent. */
export function parseFrontmatter(content: string): { frontmatter: Frontmatter | undefined; body: string } {
  const { header, body } = splitHeader(content);
  if (!header) return { frontmatter: undefined, body: content };
  const [description, globs, mode] = [
    getHeaderText(header, "description"),
    readGlobs(header, BASE),
    readMode(header, BASE),
  ];
  const frontmatter = {
    ...(description && { description }),
    ...(globs.length > 0 && { globs }),
    ...((mode === "true" || mode === "false") && { alwaysApply: mode === "true" }),
  };
  return { frontmatter, body };
}

/** The base dialect: a rule applies everywhere unless `alwaysApply` is false, and then only where a glob matches. */
export function shouldInject(frontmatter: Frontmatter | undefined, path: string): boolean {
  return frontmatter?.alwaysApply !== false || matchGlobs(frontmatter.globs, path);
}
