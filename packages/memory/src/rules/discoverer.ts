import { isAbsolute, posix, resolve } from "node:path";
import { type Discovery, RuleDiscoverer } from "@gromit/conventions";
import type { Warn, Warning } from "@gromit/errors";
import { redactSecrets } from "@gromit/repo/internal/secrets";
import { listSuperprojects, prefixPath } from "@gromit/repo/internal/work-tree";
import { pathWithin } from "@gromit/text/internal";
import type { Environment } from "@gromit/workspace";
import { createRuleFileReader, type ReadRuleFiles } from "./ignored-files.js";

interface Settings {
  readonly env: Environment;
  readonly home?: string;
  readonly warn?: Warn;
  readonly globalRules: boolean;
  readonly exclude?: (path: string) => boolean;
}

/** How memory has rule files read, for packets and for `rules` alike. It serves one query. */
export function openRuleFiles(
  root: string,
  { env, home, warn, globalRules, exclude }: Settings,
): ReadRuleFiles {
  // Every file in a folder walks up to the same rule files.
  const said = new Set<string>();
  const options = {
    root,
    globalRules,
    exclude,
    env: home ? { ...env, GROMIT_HOME: home } : env,
    // The folders above a checkout, such as `lang`, say nothing of how its files write values.
    redact: (text: string, location: string) => redactSecrets(text, posix.basename(location)),
    warn: (warning: Warning) => !said.has(warning.message) && said.add(warning.message) && warn?.(warning),
  };
  return createRuleFileReader(options, env);
}

/** Like `openRuleFiles`, but a submodule's files also get the rules of the work trees around it. Paths start at `root`. */
export function openRuleDiscovery(
  root: string,
  settings: Settings,
): (paths: readonly string[]) => Promise<Discovery[]> {
  const readOwn = openRuleFiles(root, settings);
  const superprojects = listSuperprojects(root);
  const outerLevels = superprojects.map(({ root: outerRoot, folder }, at) => {
    const innerRoot = superprojects[at - 1]?.root ?? root;
    const isInner = (path: string) => pathWithin(innerRoot, resolve(outerRoot, path)) !== undefined;
    const toOwnPath = (path: string) => posix.relative(folder, path);
    // Only a repository's own git knows what it ignores, so each level reads its own files.
    const exclude = (path: string) => isInner(path) || settings.exclude?.(toOwnPath(path)) === true;
    const read = openRuleFiles(outerRoot, { ...settings, globalRules: false, exclude });

    return async (paths: readonly string[]): Promise<Discovery[]> => {
      const outerPaths = paths.map((path) => prefixPath(folder, path));
      const discoveries = await read((options) => new RuleDiscoverer(options).explainAll(outerPaths));
      return discoveries.map(({ rules, skipped }) =>
        renamePaths({ rules, skipped: skipped.filter((rule) => !isInner(rule.path)) }, toOwnPath),
      );
    };
  });

  return async (paths) => {
    const own = await readOwn((options) => new RuleDiscoverer(options).explainAll(paths));
    const outer: Discovery[][] = [];
    for (const discoverOuter of outerLevels) outer.push(await discoverOuter(paths));
    return own.map((discovery, at) =>
      addOuterRules(
        discovery,
        outer.flatMap((level) => level[at] ?? []),
      ),
    );
  };
}

function addOuterRules({ rules, skipped }: Discovery, outerLevels: readonly Discovery[]): Discovery {
  for (const outer of outerLevels) {
    rules.push(...outer.rules.filter((rule) => !rules.some(({ hash }) => hash === rule.hash)));
    skipped.push(...outer.skipped);
  }
  return { rules: rules.sort((left, right) => Number(right.local) - Number(left.local)), skipped };
}

/** The user's own rules keep their paths, which don't start at any root. */
export function renamePaths({ rules, skipped }: Discovery, rename: (path: string) => string): Discovery {
  const renamed = <Named extends { readonly path: string }>(named: Named): Named =>
    named.path.startsWith("~/") || isAbsolute(named.path) ? named : { ...named, path: rename(named.path) };
  return {
    rules: rules.map((rule) => renamed(rule.copies ? { ...rule, copies: rule.copies.map(renamed) } : rule)),
    skipped: skipped.map(renamed),
  };
}
