import { existsSync, statSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import type { Doctrine, DoctrineGap, Rule, TeamFileProblem } from "@gromit/doctrine";
import { mergeTeamRules, ruleApplies } from "@gromit/doctrine/internal/scope";
import { isGromitError, withRemedy } from "@gromit/errors/internal";
import type { Cell, GitPlace } from "@gromit/projectcell";
import { findWorkspaceHolder } from "@gromit/projectcell/internal/identity";
import {
  countTrackedFiles,
  listSuperprojects,
  prefixPath,
  workTreeAround,
} from "@gromit/repo/internal/work-tree";
import { pathWithin } from "@gromit/text/internal";
import { createResolver } from "@gromit/workspace/internal/resolver";
import type { ProjectPlace, Rules, RulesOptions } from "../contract.js";
import { findCloneGaps } from "../doctrine/clones.js";
import { createTeamFileReader } from "../team/team-file.js";
import { locateExport } from "../worktree/layout.js";
import { readScopeGaps } from "./cached-scope-gaps.js";
import { openRuleDiscovery, openRuleFiles, renamePaths } from "./discoverer.js";
import { loadStores } from "./load-stores.js";
import { existing, resolveTypedPath, toAbsolute } from "./places.js";
import { findCell, listCells, readDoctrine, wantsGlobalRules } from "./stored.js";

/** What the workspace and the team file hold for one work tree. */
interface Declared {
  readonly project?: ProjectPlace;
  readonly doctrine: Doctrine;
  readonly teamProblems?: readonly TeamFileProblem[];
  findGaps(): Promise<DoctrineGap[]>;
}

const NO_DOCTRINE: Doctrine = { rules: [] };

/** Rule files and doctrine for any file, in a repository or not. It attaches nothing and indexes nothing. */
export function openRules(options: RulesOptions = {}): Rules {
  // biome-ignore lint/style/noProcessEnv: the documented default of an entry point.
  const { env = process.env, home, onWarning: warn } = options;
  const workspace = createResolver({ env, home }).resolve();
  const readTeamFile = createTeamFileReader({ workspace: workspace.path, warn });

  /** Rule files must arrive even when what Gromit stores is damaged. */
  async function orElse<T>(reading: Promise<T>, fallback: T): Promise<T> {
    try {
      return await reading;
    } catch (error) {
      if (!isGromitError(error)) throw error;
      warn?.({ code: "PROJECT_UNREADABLE", message: withRemedy(error) });
      return fallback;
    }
  }

  async function readSettings() {
    const globalRules = options.globalRules ?? (await orElse(wantsGlobalRules(workspace), true));
    return { env, home, warn, globalRules };
  }

  async function readDeclared(tree: GitPlace | undefined): Promise<Declared> {
    if (!tree) return { doctrine: NO_DOCTRINE, findGaps: async () => [] };
    const { root } = tree;
    const cells = await listCells(workspace, warn);
    const cell = await orElse<Cell | undefined>(findCell(tree, { cells, workspace, env }), undefined);
    const stored = cell ? await orElse(readDoctrine(cell), NO_DOCTRINE) : NO_DOCTRINE;
    const { rules: teamRules, problems: teamProblems } = await readTeamFile(root);
    const doctrine = { ...stored, rules: mergeTeamRules(stored.rules, teamRules) };
    const otherCells = cells.filter(({ name }) => name !== cell?.name);
    return {
      project: cell && { name: cell.name, root, isInspected: existsSync(locateExport(cell, root)) },
      doctrine,
      teamProblems,
      findGaps: async () => [
        ...(await findCloneGaps(tree, doctrine, {
          workspace: workspace.path,
          env,
          otherCells,
          load: readDoctrine,
        })),
        ...(cell ? await orElse(readScopeGaps(doctrine, { root, cell, env }), []) : []),
      ],
    };
  }

  /** From the file's own work tree, and from each that holds it as a submodule. */
  async function gatherDoctrine(trees: readonly (GitPlace & { folder: string })[], path: string) {
    const doctrine: Rule[] = [];
    const gaps: DoctrineGap[] = [];
    const projects: ProjectPlace[] = [];
    for (const tree of trees) {
      const declared = await readDeclared(tree);
      const applies = (scoped: Pick<Rule, "scope">) => ruleApplies(scoped, prefixPath(tree.folder, path));
      doctrine.push(...declared.doctrine.rules.filter(applies));
      gaps.push(...(await declared.findGaps()).filter(applies));
      if (declared.project) projects.push(declared.project);
    }
    return { doctrine, gaps, project: projects[0] };
  }

  return {
    workspace: workspace.path,
    projectAt: async (path) => (await readDeclared(workTreeAround(toAbsolute(path)))).project,

    async workTreeAt(path) {
      const tree = workTreeAround(toAbsolute(path));
      return tree && { root: tree.root, trackedFiles: countTrackedFiles(tree.root) };
    },

    holdsWorkspace(path) {
      const tree = workTreeAround(toAbsolute(path));
      return tree !== undefined && findWorkspaceHolder(workspace.path, tree) !== undefined;
    },

    doctrineAt: async (path) => (await readDeclared(workTreeAround(toAbsolute(path)))).doctrine.rules,

    async rulesFor(typed, { from = ".", exclude } = {}) {
      const { start, absolute } = resolveTypedPath(typed, from);
      const tree = workTreeAround(absolute);
      const ownRoot = tree?.root ?? (pathWithin(start, absolute) ? start : dirname(absolute));
      const ownPath = pathWithin(ownRoot, absolute) ?? ".";
      // A folder's rules are those of any file in it.
      const target =
        existsSync(absolute) && statSync(absolute).isDirectory() ? prefixPath(ownPath, "*") : ownPath;

      const discover = openRuleDiscovery(ownRoot, {
        ...(await readSettings()),
        exclude: exclude && ((path) => exclude(resolve(ownRoot, path))),
      });
      const [discovery = { rules: [], skipped: [] }] = await discover([target]);
      const trees = tree ? [{ ...tree, folder: "." }, ...listSuperprojects(tree.root)] : [];
      // Asked from a superproject, the answer gives paths as they are there.
      const { root, folder } = trees.find((each) => pathWithin(each.root, start)) ?? {
        root: ownRoot,
        folder: ".",
      };
      return {
        root,
        path: posix.join(folder, ownPath),
        isInRepository: tree !== undefined,
        ...renamePaths(discovery, (path) => posix.join(folder, path)),
        ...(await gatherDoctrine(trees, target)),
      };
    },

    async audit(from = ".") {
      const start = existing(from);
      const tree = workTreeAround(start);
      const root = tree?.root ?? start;
      const { audit } = await loadStores();
      const { doctrine, teamProblems, findGaps } = await readDeclared(tree);
      const readRuleFiles = openRuleFiles(root, await readSettings());
      return {
        root,
        ...(await audit(readRuleFiles, {
          root,
          env,
          doctrine: doctrine.rules,
          teamProblems,
          gaps: await findGaps(),
        })),
      };
    },
  };
}
