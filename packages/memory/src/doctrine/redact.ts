import type { Doctrine, DoctrineStore, Rule } from "@gromit/doctrine";
import { redactSecrets } from "@gromit/repo/secrets";

/** A rule as it may leave the cell. What is stored stays as the person wrote it. */
export function redactRule(rule: Rule): Rule {
  // A rule written by hand may have more keys than we know.
  const entries = Object.entries(rule).map(([key, value]) => [
    key,
    typeof value === "string" && key !== "id" ? redactSecrets(value) : value,
  ]);
  return Object.fromEntries(entries);
}

/** Whatever reads rules through this store gets them redacted. Only `update` sees the stored text. */
export function redactOnLoad(store: DoctrineStore): DoctrineStore {
  return {
    save: (cell, doctrine) => store.save(cell, doctrine),
    update: (cell, change) => store.update(cell, change),
    async load(cell) {
      const doctrine = await store.load(cell);
      return { ...doctrine, rules: doctrine.rules.map(redactRule) };
    },
  };
}

/** A rule that went out to an editor or a file, and came back with the same words, keeps what was hidden in it. */
export function restoreRedacted(incoming: readonly Rule[], stored: Doctrine): Rule[] {
  const originals = new Map(stored.rules.map((rule) => [rule.id, rule]));
  return incoming.map((rule) => {
    const original = originals.get(rule.id);
    if (!original) return rule;
    const shown = redactRule(original);
    const untouched = Object.entries(original).filter(
      ([key, value]) => typeof value === "string" && Reflect.get(rule, key) === Reflect.get(shown, key),
    );
    return { ...rule, ...Object.fromEntries(untouched) };
  });
}
