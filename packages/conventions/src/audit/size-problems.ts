import { isWithin } from "@gromit/text/internal";
import type { RuleProblem } from "../contract.js";
import type { RuleDocument } from "../rule-file-reader.js";
import { OVERRIDE } from "../vendors/sources.js";

/** Codex spends this on the whole chain of files, from the root down, and cuts the rest without a word. */
const CODEX_BYTES = 32 * 1024;
const SHORTEN = "Move the parts that are about some files only into rules for those files.";

export function sizeProblems(rules: readonly RuleDocument[]): RuleProblem[] {
  const chain = rules.filter(({ source }) => source.name === "AGENTS.md" || source.name === OVERRIDE);
  const pastCodex = chain.flatMap(({ path, owner }) => {
    const bytes = chain
      .filter((above) => isWithin(owner, above.owner))
      .reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
    const problem = `With any above it, it comes to ${bytes} bytes, and Codex reads only the first ${CODEX_BYTES}.`;
    return bytes > CODEX_BYTES ? { path, problem, fix: SHORTEN } : [];
  });
  const pastOwn = rules.flatMap(({ path, text, source: { maxLength, dialect } }) => {
    const problem = `It has ${text.length} characters, and ${dialect?.name ?? "its agent"} reads only the first ${maxLength}.`;
    return maxLength && text.length > maxLength ? { path, problem, fix: SHORTEN } : [];
  });
  return [...pastCodex, ...pastOwn];
}
