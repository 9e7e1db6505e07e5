import type { ProjectView } from "@gromit/contextpkt";
import { createRuleDiscoverer, type RuleFile } from "@gromit/conventions";
import { ruleApplies } from "@gromit/doctrine";
import type { Warning } from "@gromit/errors";
import { proofCommands } from "@gromit/extract";
import { redactSecrets } from "@gromit/repo";
import { definitionsIn } from "../analysis/payload.js";
import { freshArtifacts } from "../inspect/knowledge.js";
import type { Session } from "../refresh/session.js";
import { testFinderOf } from "./tests.js";

/** Gives the packet compiler a session's knowledge, in the shape that it asks for. */
export async function createProjectView(session: Session): Promise<ProjectView> {
  const { worktree, snapshot } = session;
  const { parts, cell, repo } = worktree;
  const { rules } = await parts.doctrine.load(cell);
  const artifacts = await freshArtifacts(session, ["architecture", "validation", "glossary", "risks"]);
  const index = await session.index();

  // Every file in a folder walks up to the same rule files.
  const warned = new Set<string>();
  function warn(warning: Warning): void {
    if (!warned.has(warning.message)) parts.warn(warning);
    warned.add(warning.message);
  }
  const conventions = parts.conventions ?? createRuleDiscoverer({ root: repo.root, warn });
  const redacted = (rule: RuleFile) => ({ ...rule, content: redactSecrets(rule.content, rule.path) });

  return {
    ...artifacts,
    gitSha: snapshot.head,
    rules,
    ruleApplies,
    conventionsFor: async (path) => (await conventions.discover(path)).map(redacted),
    file: snapshot.file,
    readText: snapshot.readText,
    definitionsOf: (path) => definitionsIn(index.payloadOf(path)),
    importsOf: session.importsOf,
    search: index.search,
    scorePassages: index.scorePassages,
    testsFor: await testFinderOf(session),
    commandsFor: (work) => proofCommands(artifacts.validation.commands, { ...work, repo: snapshot }),
  };
}
