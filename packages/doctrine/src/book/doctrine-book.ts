import { describeIssues, GromitError, type Warn } from "@gromit/errors/internal";
import { TEAM_FILE } from "@gromit/fact/internal/plain";
import type { Cell } from "@gromit/projectcell/contract";
import type { Doctrine, DoctrineBook, DoctrineStore, KnownFiles, Rule, RuleText } from "../contract.js";
import { findUnmatchedGlobs } from "../missing-paths.js";
import { addRule, editRule, findRule, noteRemovals, removeRule } from "../rules.js";
import { doctrineSchema } from "../store.js";
import { hashRuleText, mergeTeamRules } from "../team/merge.js";
import { createSharedEntryError, describeStillShared } from "../team/shared-entries.js";
import { hideSecretsOfRule, type Redact, restoreRedacted } from "./redact-rules.js";

interface BookOptions {
  /** Its `load` gives rules redacted, and its `update` sees them as they were written. */
  readonly store: DoctrineStore;
  readonly cell: Cell;
  readonly warn: Warn;
  readonly redact: Redact;
  /** The team file's rules, redacted. */
  listShared(): Promise<readonly Rule[]>;
  listFiles(): Promise<KnownFiles>;
  /** Throws if the cell is stored nowhere. */
  assertStored(): void;
  /** Turns a glob as it was typed into one from the root. */
  resolveScope(glob: string): string;
  /** The whole id of each inferred fact that a rule overrides. */
  expandFactIds(ids: readonly string[]): Promise<string[]>;
}

/** It brings a YAML parser, which few commands need. */
const loadExchange = () => import("../exchange.js");

/** One project's rules, as a person reads and edits them. */
export function createDoctrineBook(options: BookOptions): DoctrineBook {
  const { store, cell, warn, redact, listShared } = options;
  const list = async () => mergeTeamRules((await store.load(cell)).rules, await listShared());
  const redactRule = (rule: Rule) => hideSecretsOfRule(rule, redact);

  /** Resolves to whether the team file has the rule too. Rejects if only that file has it. */
  async function assertOwn(id: string): Promise<boolean> {
    const isIt = (rule: Rule) => rule.id.toLowerCase() === id.toLowerCase();
    if (!(await listShared()).some(isIt)) return false;
    if ((await store.load(cell)).rules.some(isIt)) return true;
    throw createSharedEntryError(id);
  }

  async function change<T extends { doctrine: Doctrine }>(apply: (doctrine: Doctrine) => T): Promise<T> {
    options.assertStored();
    let result!: T;
    await store.update(cell, (old) => {
      result = apply(old);
      return noteRemovals(old, result.doctrine);
    });
    return result;
  }

  async function declare<T extends Partial<RuleText>>(
    text: T,
    apply: (doctrine: Doctrine, text: T) => { doctrine: Doctrine; rule: Rule },
  ): Promise<Rule> {
    const overrides = text.overrides?.length ? await options.expandFactIds(text.overrides) : text.overrides;
    const scope = text.scope && [text.scope].flat().map(options.resolveScope);
    const { rule } = await change((doctrine) => apply(doctrine, { ...text, scope, overrides }));
    await warnIfUnmatched([rule]);
    return redactRule(rule);
  }

  /** Not an error, since a rule may come before its files. */
  async function warnIfUnmatched(rules: readonly Rule[]): Promise<void> {
    if (rules.every(({ scope }) => scope.length === 0)) return;
    const known = await options.listFiles();
    for (const { id, scope } of rules) {
      for (const glob of findUnmatchedGlobs(scope, known)) {
        warn({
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
        editRule(doctrine, id, restoreRedacted(said, findRule(doctrine, id), redact)),
      );
    },
    async remove(id) {
      const isShared = await assertOwn(id);
      const { rule } = await change((doctrine) => removeRule(doctrine, id));
      if (isShared) warn(describeStillShared(rule.id));
      return redactRule(rule);
    },
    export: async (format) => (await loadExchange()).formatRules(await list(), format),

    async import(text, { name, replace } = {}) {
      const { parseRules, mergeRules } = await loadExchange();
      const incoming = parseRules(text, name);
      const { merge } = await change((doctrine) =>
        mergeRules(doctrine, restoreAll(incoming, doctrine, redact), { replace }),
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
        return { doctrine: { ...old, rules: [...restoreAll(own, old, redact), ...others] } };
      });
      const inForce = mergeTeamRules(doctrine.rules.map(redactRule), shared);
      const keptIds = new Set(edited.data.rules.map(({ id }) => id));
      for (const { id } of inForce)
        if (accountedFor.has(id) && !keptIds.has(id)) warn(describeStillShared(id));
      return inForce;
    },
  };
}

function restoreAll(incoming: readonly Rule[], stored: Doctrine, redact: Redact): Rule[] {
  const originals = new Map(stored.rules.map((rule) => [rule.id, rule]));
  return incoming.map((rule) => restoreRedacted(rule, originals.get(rule.id), redact));
}
