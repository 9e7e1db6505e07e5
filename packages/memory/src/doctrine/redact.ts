import type { DoctrineStore, Rule } from "@gromit/doctrine";
import { hideSecretsOfRule } from "@gromit/doctrine/internal/scope";
import { redactSecrets } from "@gromit/repo/internal/secrets";

export const redactRule = (rule: Rule) => hideSecretsOfRule(rule, redactSecrets);
export const redactCommand = (run: string) => redactSecrets(run, "command.sh");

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
