import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { RuleDiscoverer } from "@gromit/conventions";
import { ruleApplies } from "@gromit/doctrine/scope";
import { isGromitError, withRemedy } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell";
import { pathWithin } from "@gromit/text";
import { createResolver } from "@gromit/workspace/resolver";
import type { Rules, RulesOptions } from "../contract.js";
import { factsFileOf } from "../worktree/layout.js";
import { openRuleFiles } from "./discoverer.js";
import { absoluteOf, existing, placeOf } from "./places.js";
import { cellOf, doctrineOf, loadStores, wantsGlobalRules } from "./stored.js";
import { workTreeAround } from "./work-tree.js";

/** Rule files and doctrine for any file, in a repository or not. It attaches nothing and indexes nothing. */
export function openRules(options: RulesOptions = {}): Rules {
  const { env = process.env, home, onWarning: warn } = options;
  const workspace = createResolver({ env, home }).resolve();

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

  async function openReader(root: string, exclude?: (path: string) => boolean) {
    const globalRules = options.globalRules ?? (await orElse(wantsGlobalRules(workspace), true));
    return openRuleFiles(root, { env, home, warn, globalRules, exclude });
  }

  const declaredIn = async (cell?: Cell) => (cell ? orElse(doctrineOf(cell), []) : []);

  async function locate(path: string) {
    const tree = workTreeAround(path);
    const cell = tree && (await orElse(cellOf(tree, { workspace, env, warn }), undefined));
    const project = cell && {
      name: cell.name,
      root: tree.root,
      isInspected: existsSync(factsFileOf(cell, tree.root)),
    };
    return { root: tree?.root, cell, project };
  }

  return {
    workspace: workspace.path,
    projectAt: async (path) => (await locate(absoluteOf(path))).project,

    doctrineAt: async (path) => declaredIn((await locate(absoluteOf(path))).cell),

    async rulesFor(typed, { from = ".", exclude } = {}) {
      const { start, absolute } = placeOf(typed, from);
      const { root: top, cell, project } = await locate(absolute);
      const root = top ?? (pathWithin(start, absolute) ? start : dirname(absolute));
      const path = pathWithin(root, absolute) ?? ".";
      // A folder's rules are those of any file in it.
      const target =
        existsSync(absolute) && statSync(absolute).isDirectory() ? `${path}/*`.replace(/^\.\//, "") : path;
      const readRuleFiles = await openReader(root, exclude && ((each) => exclude(resolve(root, each))));
      const { rules, skipped } = await readRuleFiles((how) => new RuleDiscoverer(how).explain(target));
      const doctrine = (await declaredIn(cell)).filter((rule) => ruleApplies(rule, target));
      return { root, path, project, rules, doctrine, skipped };
    },

    async audit(from = ".") {
      const start = existing(from);
      const { root = start, cell } = await locate(start);
      const { audit } = await loadStores();
      const doctrine = await declaredIn(cell);
      return { root, ...(await audit(await openReader(root), { root, env, doctrine })) };
    },
  };
}
