import {
  addRule,
  type Doctrine,
  doctrineSchema,
  editRule,
  findRule,
  findUnmatchedGlobs,
  hashRuleText,
  mergeTeamRules,
  noteRemovals,
  type Rule,
  type RuleText,
  removeRule,
} from "@gromit/doctrine/internal";
import { describeIssues, GromitError } from "@gromit/errors/internal";
import { TEAM_FILE } from "@gromit/fact/internal/plain";
import type { DoctrineBook } from "../contract.js";
import type { PathResolver } from "../queries/paths.js";
import { createSharedEntryError, describeStillShared } from "../team/shared-entries.js";
import type { Worktree } from "../worktree/worktree.js";
import { loadRules } from "./load-rules.js";
import { redactRule, restoreRedacted } from "./redact.js";
import { resolveTypedScope } from "./typed-scope.js";

/** It brings a YAML parser, which few commands need. */
const loadExchange = () => import("@gromit/doctrine/exchange");

export function createDoctrineBook(worktree: Worktree, paths: PathResolver): DoctrineBook {
  const { parts, cell, repo, unsaved } = worktree;
  const list = () => loadRules(worktree);
  const listShared = async () => (await parts.readTeamFile(repo.root)).rules;

  /** Resolves to whether the team file has the rule too. Rejects if only that file has it. */
  async function assertOwn(id: string): Promise<boolean> {
    const isIt = (rule: Rule) => rule.id.toLowerCase() === id.toLowerCase();
    if (!(await listShared()).some(isIt)) return false;
    if ((await parts.doctrine.load(cell)).rules.some(isIt)) return true;
    throw createSharedEntryError(id);
  }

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
    async edit(id, text) {
      await assertOwn(id);
      return declare(text, (doctrine, said) =>
        editRule(doctrine, id, restoreRedacted(said, findRule(doctrine, id))),
      );
    },
    async remove(id) {
      const isShared = await assertOwn(id);
      const { rule } = await change((doctrine) => removeRule(doctrine, id));
      if (isShared) parts.warn(describeStillShared(rule.id));
      return redactRule(rule);
    },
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
      const shared = await listShared();
      const sharedForms = new Set(shared.map(hashRuleText));
      const { doctrine } = await change((old) => {
        const ownIds = new Set(old.rules.map(({ id }) => id));
        // A team's rule that was left as it was needs no copy here.
        const own = edited.data.rules
          .filter((rule) => ownIds.has(rule.id) || !sharedForms.has(hashRuleText(rule)))
          .map((rule) => (rule.source === TEAM_FILE ? { ...rule, source: "declared" } : rule));
        const others = old.rules.filter(({ id }) => !accountedFor.has(id));
        return { doctrine: { ...old, rules: [...restoreAll(own, old), ...others] } };
      });
      const inForce = mergeTeamRules(doctrine.rules.map(redactRule), shared);
      const keptIds = new Set(edited.data.rules.map(({ id }) => id));
      for (const { id } of inForce)
        if (accountedFor.has(id) && !keptIds.has(id)) parts.warn(describeStillShared(id));
      return inForce;
    },
  };
}

function restoreAll(incoming: readonly Rule[], stored: Doctrine): Rule[] {
  const originals = new Map(stored.rules.map((rule) => [rule.id, rule]));
  return incoming.map((rule) => restoreRedacted(rule, originals.get(rule.id)));
}
