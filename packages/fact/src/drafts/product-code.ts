import { matchAny } from "@gromit/text/internal";
import type { ListedFile } from "../contract.js";

/** Folders of the maintainers' own tools. */
export const TOOLING =
  /^(?:scripts?|tools?|hack|eng|ci|build|buildSrc|build-(?:logic|support)|xtask|fuzz\w*)\//;
/** Names that suggest a generator's output, whose header may say so in any words. */
export const NAMED_AS_GENERATED = matchAny([
  /amalgamat[^/]{0,255}\.[ch]\w*$/,
  /(?:^|[/._-])(?:generated|autogen)[/._-]/,
  /[._]gen\.\w+$/,
]);
const SCAFFOLDING = matchAny(
  [
    /(?:^|[/-])(?:playground|snippets|jmh|src\/\w+Test|test(?:ing)?[-_](?:support|helpers|utils))\//,
    /(?:^|\/)(?:conanfile|(?:docs?|source)\/conf)\.py$/,
  ],
  "i",
);
const MARKUP = ["HTML", "CSS", "EEx", "ERB", "HEEx", "Jinja", "Nunjucks", "Template", "Twig"];

/** Whether a file is code that the project ships, and that people write. */
export function isProductCode({ path, role, language, skipped }: ListedFile): boolean {
  if (role !== "source" || skipped || MARKUP.includes(language)) return false;
  return ![TOOLING, NAMED_AS_GENERATED, SCAFFOLDING].some((pattern) => pattern.test(path));
}
