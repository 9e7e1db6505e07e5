// What a person declared outranks all that was observed, for the files that it is for.
import type { Command, CommandKind } from "@gromit/fact/contract";
import { createScopeMatcher } from "@gromit/files/glob";
import { getDepth, isWithin, memoize } from "@gromit/text/internal";

export const isDeclared = ({ category }: Pick<Command, "category">) => category === "declared";

/** Declared commands first, and one of those in the place of each primary command that it is for. */
export function putDeclaredFirst(declared: readonly Command[], observed: readonly Command[]): Command[] {
  return (["test", "lint", "build"] as const).flatMap((kind) => {
    const own = declared.filter((each) => each.kind === kind);
    const others = observed.filter((each) => each.kind === kind);
    const primary = others.find((each) => each.primary);
    const winner = own
      .filter((each) => !each.scope && (!primary || standsInFor(each, primary)))
      .sort((left, right) => getDepth(left.cwd) - getDepth(right.cwd))[0];
    if (!winner) return [...own, ...others];
    const rest = [...own.filter((each) => each !== winner), ...others];
    return [{ ...winner, primary: true }, ...rest.map((each) => ({ ...each, primary: false }))];
  });
}

function standsInFor({ cwd, languages }: Command, observed: Command): boolean {
  const sharesLanguage =
    !languages || !observed.languages || languages.some((each) => observed.languages?.includes(each));
  return sharesLanguage && isWithin(observed.cwd, cwd);
}

/** Gives the declared command for a file: the one with the narrowest scope that has it, or else that of the nearest folder. */
export function createDeclaredFinder(
  commands: readonly Command[],
  findLanguage: (path: string) => string | undefined,
) {
  const mostSpecificFirst = commands.filter(isDeclared).reverse().sort(compareSpecificity);
  const compile = memoize((scope: readonly string[]) =>
    createScopeMatcher(scope, { ignoreCase: true, extensionsCoverFolders: true }),
  );

  function isFor({ scope, cwd, languages }: Command, path: string): boolean {
    if (scope) return compile(scope)(path);
    const language = languages && findLanguage(path);
    return isWithin(path, cwd) && (!language || languages.includes(language));
  }

  return (kind: CommandKind, paths: readonly string[]): Command | undefined =>
    mostSpecificFirst.find((each) => each.kind === kind && paths.some((path) => isFor(each, path)));
}

function compareSpecificity(left: Command, right: Command): number {
  const measure = ({ scope, cwd }: Command) =>
    scope ? Math.max(...scope.map((glob) => getDepth(glob.replace(/\/?\*.*/, "") || "."))) : getDepth(cwd);
  return Number(Boolean(right.scope)) - Number(Boolean(left.scope)) || measure(right) - measure(left);
}
