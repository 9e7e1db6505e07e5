import {
  addRule,
  type Doctrine,
  doctrineSchema,
  editRule,
  missingPaths,
  type Rule,
  type RuleText,
  removeRule,
} from "@gromit/doctrine";
import { describeIssues, GromitError } from "@gromit/errors";
import type { DoctrineBook } from "./contract.js";
import type { PathResolver } from "./queries/paths.js";
import type { Worktree } from "./worktree/worktree.js";

/** It brings a YAML parser, which few commands need. */
const loadExchange = () => import("@gromit/doctrine/exchange");

export function createDoctrineBook(worktree: Worktree, paths: PathResolver): DoctrineBook {
  const { parts, cell, repo } = worktree;
  const list = async () => (await parts.doctrine.load(cell)).rules;

  async function change<T extends { doctrine: Doctrine }>(apply: (doctrine: Doctrine) => T): Promise<T> {
    await worktree.assertWritable();
    let result!: T;
    await parts.doctrine.update(cell, (old) => {
      result = apply(old);
      return result.doctrine;
    });
    return result;
  }

  async function declare<T extends Partial<RuleText>>(
    text: T,
    apply: (doctrine: Doctrine, text: T) => { doctrine: Doctrine; rule: Rule },
  ): Promise<Rule> {
    const overrides = text.overrides?.length
      ? await (await import("./review/fact-book.js")).inferredIds(worktree, text.overrides)
      : text.overrides;
    const { rule } = await change((doctrine) => apply(doctrine, { ...rooted(text), overrides }));
    await warnIfUnmatched([rule]);
    return rule;
  }

  /** A scope that is plainly a path from where the user stands becomes one from the root. */
  function rooted<T extends Partial<RuleText>>(text: T): T {
    const fromRoot = (glob: string) =>
      /^(?:\.\.?(?:\/|$)|\/)/.test(glob) ? paths.inRepo(paths.absolute(glob)[0] ?? glob) : undefined;
    const anchored = (path: string) => (path.includes("/") || path === "." ? path : `./${path}`);
    const scope =
      text.scope &&
      [text.scope].flat().map((glob) => {
        const path = fromRoot(glob);
        return path === undefined ? glob : anchored(path);
      });
    return { ...text, scope };
  }

  /** Not an error, since a rule may come before its files. */
  async function warnIfUnmatched(rules: readonly Rule[]): Promise<void> {
    const files = rules.some(({ scope }) => scope.length > 0) ? await repo.paths() : [];
    for (const { id, scope } of rules) {
      for (const glob of await missingPaths({ summary: "", scope }, { files })) {
        parts.warn({
          code: "SCOPE_UNMATCHED",
          message: `No file matches the scope "${glob}" of rule ${id}. Scopes start from the repository's root.`,
        });
      }
    }
  }

  return {
    list,
    add: (text) => declare(text, addRule),
    edit: (id, text) => declare(text, (doctrine, said) => editRule(doctrine, id, said)),
    remove: async (id) => (await change((doctrine) => removeRule(doctrine, id))).rule,
    export: async (format) => (await loadExchange()).formatRules(await list(), format),

    async import(text, { name, replace } = {}) {
      const { parseRules, mergeRules } = await loadExchange();
      const incoming = parseRules(text, name);
      const { merge } = await change((doctrine) => mergeRules(doctrine, incoming, { replace }));
      await warnIfUnmatched([...merge.added, ...merge.changed.map(({ after }) => after)]);
      return merge;
    },

    async replace(basis, rules) {
      const edited = doctrineSchema.safeParse({ rules });
      if (!edited.success) {
        throw new GromitError(
          "INVALID_ARGUMENT",
          `The rules are not valid: ${describeIssues(edited.error.issues)}`,
          {
            remedy: 'Give a list of rules, each with a "summary" and, if it needs one, a "scope".',
          },
        );
      }
      const accountedFor = new Set([...basis, ...edited.data.rules].map(({ id }) => id));
      const { doctrine } = await change((old) => ({
        doctrine: {
          ...old,
          rules: [...edited.data.rules, ...old.rules.filter(({ id }) => !accountedFor.has(id))],
        },
      }));
      return doctrine.rules;
    },
  };
}
