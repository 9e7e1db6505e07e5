import { matchAny } from "../patterns.js";

/** They look like code, but name a command, a branch or a commit. */
const ERRAND_SYNTAX = matchAny(
  [
    /(?<=^|`|\brun |&& )git [a-z][\w./~^ -]{0,60}?(?=$|[`,&]| and | then )/,
    /\b(?:npm|pnpm|yarn|bun|cargo|go|make|mix|mvn|gradle) (?:run )?(?:test|lint|build|check|install|vet|fmt)\b/,
    /(?<!\S)\.\/\.\.\.|\b(?:origin|upstream)\/[\w-]+|\bHEAD[~^]\d?/,
    /(?<=\b(?:branch|called|named|call it|name it) )[\w-]{1,20}\/[\w-]+(?![\w./])/,
    /(?<=\bcommit\b[\w ]{0,30})["'“][^"'”\n]{1,100}["'”]/,
    /(?<=\b(?:revert|pick|commit|to) )(?=[a-f]{0,9}\d)[\da-f]{7,40}\b/,
    /(?<=\b(?:pr|PR) )#?\d+|--(?:force(?:-with-lease)?|amend|no-verify)(?= |$)(?<=\b(?:push|commit)\b.{1,30})/,
    /^\/(?:clear|compact|exit|quit|resume|rewind)$/,
    /\b(?:GitHub|ChatGPT|PRs|w\/|and\/or|e\.g\.|i\.e\.)/,
  ],
  "g",
);

const CODE = matchAny([
  /[a-z] (?:GET|POST|PUT|PATCH|DELETE)\b/,
  /^(?:ci|fix|feat|build|test|docs|chore|perf|refactor|revert): /,
  /`[^`\s]|[a-z][A-Z][a-z]|\w_\w|\w\(|::|=>|->|[={}[\]]/,
  /\w\.[a-z]|[a-z]\/\w|\w\/[a-z]|(?<!\S)(?:\/|--?|[.@$<])[a-zA-Z]/,
  /["“][^"“”\s]+ [^"“”]+["”]|\d\.\d/,
]);

/** Puts "it" for each command, branch and commit, which an errand may name. */
export function hideErrandSyntax(prompt: string): string {
  return prompt
    .replace(/tl;dr/gi, "tldr")
    .replace(ERRAND_SYNTAX, "it")
    .replace(/`it(?: it)?`/g, "it");
}

/** Whether a text has an identifier, a path, a flag or a quoted message. */
export function hasCodeMark(text: string): boolean {
  return CODE.test(text);
}
