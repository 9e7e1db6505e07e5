import {
  addRule,
  type Doctrine,
  doctrineSchema,
  editRule,
  type Rule,
  type RuleText,
  removeRule,
  ruleApplies,
} from "@gromit/doctrine";
import { describeIssues, GromitError } from "@gromit/errors";
import type { DoctrineBook } from "./contract.js";
import type { PathResolver } from "./queries/paths.js";
import type { Worktree } from "./worktree/worktree.js";

export function createDoctrineBook(
  { parts, cell, repo, unsaved }: Worktree,
  paths: PathResolver,
): DoctrineBook {
  async function update(apply: (doctrine: Doctrine) => Doctrine): Promise<Doctrine> {
    if (unsaved) throw unsaved;
    // After a detach, a write would leave rules for the next project of this name to find.
    await parts.cells.get(cell.name);
    return parts.doctrine.update(cell, apply);
  }

  async function change(apply: (doctrine: Doctrine) => { doctrine: Doctrine; rule: Rule }): Promise<Rule> {
    let changed!: Rule;
    await update((old) => {
      const { doctrine, rule } = apply(old);
      changed = rule;
      return doctrine;
    });
    return changed;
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
  async function warnIfUnmatched(rule: Rule): Promise<Rule> {
    const globs = rule.scope.filter((glob) => !glob.startsWith("!"));
    const files = globs.length > 0 ? await repo.paths() : [];
    for (const glob of globs.filter((each) => !files.some((path) => ruleApplies({ scope: [each] }, path)))) {
      parts.warn({
        code: "SCOPE_UNMATCHED",
        message: `No file matches the scope "${glob}" of rule ${rule.id}. Scopes start from the repository's root.`,
      });
    }
    return rule;
  }

  return {
    list: async () => (await parts.doctrine.load(cell)).rules,
    add: async (text) => warnIfUnmatched(await change((doctrine) => addRule(doctrine, rooted(text)))),
    edit: async (id, text) =>
      warnIfUnmatched(await change((doctrine) => editRule(doctrine, id, rooted(text)))),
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
      const saved = await update((old) => ({
        ...old,
        rules: [...edited.data.rules, ...old.rules.filter(({ id }) => !accountedFor.has(id))],
      }));
      return saved.rules;
    },
  };
}
