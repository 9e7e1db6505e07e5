import { GromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import { listSome } from "@gromit/text/internal";
import type { Doctrine, Rule, RuleText } from "./contract.js";
import { assertScope, findScopeLookalike } from "./scope.js";

export const MAX_SUMMARY_LENGTH = 10_000;

/** An id for a new rule, derived from its words, that is not among `taken`. */
export function ruleId({ summary, scope = [] }: RuleText, taken: ReadonlySet<string>): string {
  for (let attempt = 0; ; attempt++) {
    const id = `r-${shortHash([summary, scope, attempt]).slice(0, 6)}`;
    if (!taken.has(id)) return id;
  }
}

export function saysTheSame(left: RuleText, right: RuleText): boolean {
  return left.summary === right.summary && shortHash(left.scope ?? []) === shortHash(right.scope ?? []);
}

/** Declaring the same words for the same scope again makes no second rule. */
export function addRule(doctrine: Doctrine, text: RuleText): { doctrine: Doctrine; rule: Rule } {
  assertScopeIsNamed(text);
  const said = checked(text);
  const same = doctrine.rules.find((rule) => saysTheSame(rule, said));
  if (same) {
    const overrides = [...(same.overrides ?? []), ...(said.overrides ?? [])];
    return editRule(doctrine, same.id, { overrides, defines: said.defines });
  }
  const id = ruleId(said, new Set(doctrine.rules.map((rule) => rule.id)));
  const rule = { id, ...said, source: "declared", created_at: new Date().toISOString() };
  return { doctrine: { ...doctrine, rules: [...doctrine.rules, rule] }, rule };
}

export function editRule(
  doctrine: Doctrine,
  id: string,
  change: Partial<RuleText>,
): { doctrine: Doctrine; rule: Rule } {
  assertScopeIsNamed(change);
  const old = findRule(doctrine, id);
  const { overrides, defines, ...rest } = old;
  const rule = {
    ...rest,
    ...checked({
      summary: change.summary ?? old.summary,
      scope: change.scope ?? old.scope,
      overrides: change.overrides ?? overrides,
      defines: change.defines ?? defines,
    }),
  };
  return {
    doctrine: { ...doctrine, rules: doctrine.rules.map((each) => (each === old ? rule : each)) },
    rule,
  };
}

export function removeRule(doctrine: Doctrine, id: string): { doctrine: Doctrine; rule: Rule } {
  const rule = findRule(doctrine, id);
  return { doctrine: { ...doctrine, rules: doctrine.rules.filter((each) => each !== rule) }, rule };
}

/** Adds to `removed_ids` the rules that a change removed, and drops those that it brought back. */
export function noteRemovals(before: Doctrine, { removed_ids = [], ...after }: Doctrine): Doctrine {
  const present = new Set(after.rules.map(({ id }) => id));
  const everKnown = new Set([...removed_ids, ...before.rules.map(({ id }) => id)]);
  const removed = [...everKnown].filter((id) => !present.has(id));
  return removed.length > 0 ? { ...after, removed_ids: removed } : after;
}

/** Throws if there is none. Letter case is ignored where no id is the very same. */
export function findRule({ rules }: Doctrine, id: string): Rule {
  const rule =
    rules.find((each) => each.id === id) ?? rules.find((each) => each.id.toLowerCase() === id.toLowerCase());
  if (rule) return rule;
  const known = rules.map((each) => each.id);
  throw new GromitError("RULE_NOT_FOUND", `There is no rule "${id}".`, {
    remedy: known.length > 0 ? `Use one of ${listSome(known, 10)}.` : "This project has no rules yet.",
  });
}

function assertScopeIsNamed(text: Partial<RuleText>): void {
  const stray = findScopeLookalike(text);
  if (!stray) return;
  throw new GromitError("INVALID_ARGUMENT", `A rule's files go under "scope", not "${stray}".`, {
    remedy: "Rename that key.",
  });
}

export function checked({ summary, scope = [], overrides = [], defines }: RuleText) {
  if (summary.trim() === "" || summary.length > MAX_SUMMARY_LENGTH) {
    throw new GromitError("INVALID_ARGUMENT", `A rule needs from 1 to ${MAX_SUMMARY_LENGTH} characters.`, {
      remedy: "State the rule in a sentence or two. Longer guidance belongs in an AGENTS.md file.",
    });
  }
  assertScope(scope);
  return {
    summary: summary.trim(),
    scope: [...new Set(scope.map((glob) => glob.trim()))],
    ...(overrides.length > 0 && { overrides: [...new Set(overrides)] }),
    ...(defines?.trim() && { defines: defines.trim() }),
  };
}
