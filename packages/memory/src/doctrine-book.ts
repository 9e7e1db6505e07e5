import { addRule, type Doctrine, doctrineSchema, editRule, type Rule, removeRule } from "@gromit/doctrine";
import { describeIssues, GromitError } from "@gromit/errors";
import type { DoctrineBook } from "./contract.js";
import type { Worktree } from "./worktree/worktree.js";

export function createDoctrineBook({ parts, cell }: Worktree): DoctrineBook {
  async function change(apply: (doctrine: Doctrine) => { doctrine: Doctrine; rule: Rule }): Promise<Rule> {
    let changed!: Rule;
    await parts.doctrine.update(cell, (old) => {
      const { doctrine, rule } = apply(old);
      changed = rule;
      return doctrine;
    });
    return changed;
  }

  return {
    list: async () => (await parts.doctrine.load(cell)).rules,
    add: (rule) => change((doctrine) => addRule(doctrine, rule)),
    edit: (id, text) => change((doctrine) => editRule(doctrine, id, text)),
    remove: (id) => change((doctrine) => removeRule(doctrine, id)),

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
      const saved = await parts.doctrine.update(cell, (old) => ({
        ...old,
        rules: [...edited.data.rules, ...old.rules.filter(({ id }) => !accountedFor.has(id))],
      }));
      return saved.rules;
    },
  };
}
