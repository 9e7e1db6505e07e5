import type { Level, ProjectView } from "@gromit/contextpkt";
import { excludeFiles } from "@gromit/contextpkt/internal/exclude";
import type { RuleFile } from "@gromit/conventions";
import { createPackageComparer } from "@gromit/proof";
import { createLastRunFinder } from "@gromit/proof/internal";
import { redactSecrets } from "@gromit/repo/internal";
import { loadSettings } from "@gromit/workspace";
import { declaredCommands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { imports, openGraph } from "../derive/graph.js";
import { loadSessionDoctrine } from "../doctrine/session-doctrine.js";
import { loadNoteFunctions, mayHaveNotes, openNotes } from "../notes/open-notes.js";
import { openRuleDiscovery } from "../rules/discoverer.js";
import { pullKnown } from "./known.js";
import { selectCommands } from "./select-commands.js";
import { findGuardOfTest, openTests } from "./tests.js";

const loadRelations = () => import("../uses/relations.js");

/** Gives the packet compiler a session's knowledge, in the shape that it asks for. */
export async function createProjectView(
  session: Session,
  level: Level,
  exclude?: (path: string) => boolean,
): Promise<ProjectView> {
  const { worktree, snapshot } = session;
  const { parts, cell, repo } = worktree;
  const { rules, gaps, ruleApplies } = await loadSessionDoctrine(session);
  const artifacts = await pullKnown(session, level);
  const { index, definitionsOf } = await session.analysis();
  const graph = await session.run.get(imports);

  const globalRules = parts.globalRules ?? (await loadSettings(parts.workspace)).rules.global;
  const discover = openRuleDiscovery(repo.root, { ...parts, globalRules, exclude });
  async function conventionsFor(paths: readonly string[]): Promise<(readonly RuleFile[])[]> {
    if (!parts.conventions) return (await discover(paths)).map((discovery) => discovery.rules);
    const ruleFiles: RuleFile[][] = [];
    for (const path of paths) {
      // A caller's own reader may have neither excluded nor redacted.
      const shown = (await parts.conventions.discover(path)).filter((rule) => !exclude?.(rule.path));
      ruleFiles.push(shown.map((rule) => ({ ...rule, content: redactSecrets(rule.content, rule.path) })));
    }
    return ruleFiles;
  }

  const { commands } = artifacts.validation;
  const { testsFor, isTest, checkLoading } = await openTests(session);
  const view: ProjectView = {
    ...artifacts,
    gitSha: snapshot.head,
    unsearched: snapshot.unsearched,
    rules,
    doctrineGaps: gaps,
    ruleApplies,
    conventionsFor,
    file: (path) => snapshot.file(path),
    readText: session.readText,
    definitionsOf,
    importsOf: async (path) => graph.importsOf(path),
    importLinesOf: (await session.once(openGraph)).edgesOf,
    callsOf: async (definitions) => (await loadRelations()).findCalls(session, definitions),
    usesOf: async (definitions) => (await loadRelations()).findUses(session, definitions),
    linksOf: async (path, definition) =>
      (await loadRelations()).findFrameworkLinks(session, path, definition),
    search: index.search,
    scorePassages: index.scorePassages,
    testsFor,
    isTest,
    checkLoading,
    isSamePackage: createPackageComparer(commands, snapshot),
    skipGuardOf: (test) => findGuardOfTest(session, test),
    commandsFor: (work) => selectCommands(session, commands, { ...work, testsFor }),
    hasHiddenCommands: (await session.run.get(declaredCommands)).some(({ kind }) => kind === "hidden"),
    lastRunOf: createLastRunFinder(await parts.commands.loadRuns(cell), commands),
    async notesFor(request) {
      if (!(await mayHaveNotes(session))) return [];
      const { findNotesForTask } = await loadNoteFunctions();
      return findNotesForTask(await openNotes(session, { mayLackSome: true }), request);
    },
  };
  return exclude ? excludeFiles(view, exclude) : view;
}
