import {
  addRule,
  type Doctrine,
  doctrineSchema,
  editRule,
  findRule,
  findUnmatchedGlobs,
  noteRemovals,
  type Rule,
  type RuleText,
  removeRule,
} from "@gromit/doctrine/internal";
import { describeIssues, GromitError } from "@gromit/errors/internal";
import type { DoctrineBook } from "../contract.js";
import type { PathResolver } from "../queries/paths.js";
import type { Worktree } from "../worktree/worktree.js";
import { redactRule, restoreRedacted } from "./redact.js";
import { resolveTypedScope } from "./typed-scope.js";

/** It brings a YAML parser, which few commands need. */
const loadExchange = () => import("@gromit/doctrine/exchange");

export function createDoctrineBook(worktree: Worktree, paths: PathResolver): DoctrineBook {
  const { parts, cell, repo, unsaved } = worktree;
  const list = async () => (await parts.doctrine.load(cell)).rules;

  async function change<T extends { doctrine: Doctrine }>(apply: (doctrine: Doctrine) => T): Promise<T> {
    if (unsaved) throw unsaved;
    let result!: T;
    await parts.doctrine.update(cell, (old) => {
      result = apply(old);
      return noteRemovals(old, result.doctrine);
    });
    return result;
  }

  async function declare<T extends Partial<RuleText>>(
    text: T,
    apply: (doctrine: Doctrine, text: T) => { doctrine: Doctrine; rule: Rule },
  ): Promise<Rule> {
    const overrides = text.overrides?.length
      ? await (await import("../inference/fact-book.js")).expandInferredIds(worktree, text.overrides)
      : text.overrides;
    const scope = text.scope && [text.scope].flat().map((glob) => resolveTypedScope(glob, paths));
    const { rule } = await change((doctrine) => apply(doctrine, { ...text, scope, overrides }));
    await warnIfUnmatched([rule]);
    return redactRule(rule);
  }

  /** Not an error, since a rule may come before its files. */
  async function warnIfUnmatched(rules: readonly Rule[]): Promise<void> {
    if (rules.every(({ scope }) => scope.length === 0)) return;
    const known = await repo.listAllFiles();
    for (const { id, scope } of rules) {
      for (const glob of findUnmatchedGlobs(scope, known)) {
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
    edit: (id, text) =>
      declare(text, (doctrine, said) =>
        editRule(doctrine, id, restoreRedacted(said, findRule(doctrine, id))),
      ),
    remove: async (id) => redactRule((await change((doctrine) => removeRule(doctrine, id))).rule),
    export: async (format) => (await loadExchange()).formatRules(await list(), format),

    async import(text, { name, replace } = {}) {
      const { parseRules, mergeRules } = await loadExchange();
      const incoming = parseRules(text, name);
      const { merge } = await change((doctrine) =>
        mergeRules(doctrine, restoreAll(incoming, doctrine), { replace }),
      );
      await warnIfUnmatched([...merge.added, ...merge.changed.map(({ after }) => after)]);
      return {
        ...merge,
        added: merge.added.map(redactRule),
        changed: merge.changed.map(({ before, after }) => ({
          before: redactRule(before),
          after: redactRule(after),
        })),
        removed: merge.removed.map(redactRule),
      };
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
          rules: [
            ...restoreAll(edited.data.rules, old),
            ...old.rules.filter(({ id }) => !accountedFor.has(id)),
          ],
        },
      }));
      return doctrine.rules.map(redactRule);
    },
  };
}

function restoreAll(incoming: readonly Rule[], stored: Doctrine): Rule[] {
  const originals = new Map(stored.rules.map((rule) => [rule.id, rule]));
  return incoming.map((rule) => restoreRedacted(rule, originals.get(rule.id)));
}
