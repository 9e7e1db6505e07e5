import { getFileName } from "@gromit/text/internal";

const CLASS = /^(?:@\w+(?:\([^\n]{0,200}\))? ){0,5}((?:[a-z]+ ){0,5})(?:class|object|record) (\w+)/gm;

/**
 * The outermost classes of a file that a runner can make. An abstract one runs only through its subclasses, which may
 * be anywhere, and a file's name needn't be that of any class in it.
 */
function listConcreteClasses(text: string): string[] {
  return [...text.matchAll(CLASS)]
    .filter(
      ([, modifiers = ""]) => !/\b(?:abstract|static|private|enum|data|case|annotation)\b/.test(modifiers),
    )
    .map(([, , name = ""]) => name);
}

function hasAbstractTests(text: string): boolean {
  return /^(?:[a-z]+ ){0,3}(?:abstract (?:\w+ )?class|interface|trait) \w*(?:Test|Spec)/m.test(text);
}

/** The classes to name for a test file. Undefined if naming them might not run all that it holds. */
export function listTestClasses({ path, text }: { path: string; text: string }): string[] | undefined {
  const stem = getFileName(path).split(".")[0] ?? "";
  if (text === "") return [stem];
  const classes = listConcreteClasses(text);
  const named = classes.filter((name) => name === stem || /Test|Spec|Suite|IT$/.test(name));
  const chosen = named.length > 0 ? named : classes;
  return chosen.length === 0 || hasAbstractTests(text) ? undefined : chosen;
}
