import type { ProjectView } from "@gromit/contextpkt";
import { RuleDiscoverer, type RuleFile } from "@gromit/conventions";
import { ruleApplies } from "@gromit/doctrine";
import { proofCommands } from "@gromit/extract";
import { redactSecrets } from "@gromit/repo";
import { loadSettings } from "@gromit/workspace";
import { definitionsIn } from "../analysis/payload.js";
import { freshArtifacts } from "../inspect/knowledge.js";
import type { Session } from "../refresh/session.js";
import { openRuleFiles } from "../rules/discoverer.js";
import { excludeFiles } from "./exclude-files.js";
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
  const readRuleFiles = openRuleFiles(repo.root, { ...parts, globalRules, exclude });
  async function conventionsFor(path: string): Promise<readonly RuleFile[]> {
    if (!parts.conventions) return readRuleFiles((options) => new RuleDiscoverer(options).discover(path));
    // A caller's own reader may have neither excluded nor redacted.
    return (await parts.conventions.discover(path))
      .filter((rule) => !exclude?.(rule.path))
      .map((rule) => ({ ...rule, content: redactSecrets(rule.content, rule.path) }));
  }

  const view: ProjectView = {
    ...artifacts,
    gitSha: snapshot.head,
    rules,
    ruleApplies,
    conventionsFor,
    file: (path) => snapshot.file(path),
    readText: (path) => snapshot.readText(path),
    definitionsOf: (path) => definitionsIn(index.payloadOf(path)),
    importsOf: session.importsOf,
    search: index.search,
    scorePassages: index.scorePassages,
    testsFor: await testFinderOf(session),
    commandsFor: (work) => proofCommands(artifacts.validation.commands, { ...work, repo: snapshot }),
  };
  return exclude ? excludeFiles(view, exclude) : view;
}
