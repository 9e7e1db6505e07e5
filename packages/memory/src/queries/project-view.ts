import type { ProjectView } from "@gromit/contextpkt";
import { RuleDiscoverer, type RuleFile } from "@gromit/conventions";
import { ruleApplies } from "@gromit/doctrine";
import { proofCommands } from "@gromit/extract";
import { redactSecrets } from "@gromit/repo";
import { loadSettings } from "@gromit/workspace";
import { definitionsIn } from "../analysis/payload.js";
import { freshArtifacts } from "../inspect/knowledge.js";
import type { Session } from "../refresh/session.js";
import { discovererOptions } from "../rules/discoverer.js";
import { testFinderOf } from "./tests.js";

/** Gives the packet compiler a session's knowledge, in the shape that it asks for. */
export async function createProjectView(
  session: Session,
  exclude?: (path: string) => boolean,
): Promise<ProjectView> {
  const { worktree, snapshot } = session;
  const { parts, cell, repo } = worktree;
  const { rules } = await parts.doctrine.load(cell);
  const artifacts = await freshArtifacts(session, ["architecture", "validation", "glossary", "risks"]);
  const index = await session.index();

  const globalRules = parts.globalRules ?? (await loadSettings(parts.workspace)).rules.global;
  const conventions =
    parts.conventions ?? new RuleDiscoverer(discovererOptions(repo.root, { ...parts, globalRules }));
  // A caller's own reader may not have redacted.
  const redacted = (rule: RuleFile) =>
    parts.conventions ? { ...rule, content: redactSecrets(rule.content, rule.path) } : rule;

  return {
    ...artifacts,
    gitSha: snapshot.head,
    rules,
    ruleApplies,
    conventionsFor: async (path) => (await conventions.discover(path)).map(redacted),
    file: (path) => (exclude?.(path) ? undefined : snapshot.file(path)),
    readText: async (path) => (exclude?.(path) ? undefined : snapshot.readText(path)),
    definitionsOf: (path) => (exclude?.(path) ? [] : definitionsIn(index.payloadOf(path))),
    importsOf: session.importsOf,
    search: index.search,
    scorePassages: index.scorePassages,
    testsFor: await testFinderOf(session),
    commandsFor: (work) => proofCommands(artifacts.validation.commands, { ...work, repo: snapshot }),
  };
}
