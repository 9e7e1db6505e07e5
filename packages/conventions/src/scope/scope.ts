import type { Activation, Dialect } from "../contract.js";
import { getHeaderText, getHeaderValue, type Header } from "../header/header.js";
import { splitList } from "../header/read-lines.js";

/** When one rule applies. */
export type RuleCondition =
  | { readonly when: "always" }
  | { readonly when: "glob"; readonly globs: readonly string[]; readonly isAnchored?: boolean }
  | { readonly when: "never"; readonly reason: string };

const BOOLEANS: Readonly<Record<string, string>> = { yes: "true", on: "true", no: "false", off: "false" };
const EVERY_FILE = /^[*/]+$/;

export function chooseDialect(header: Header, usual: Dialect): Dialect {
  return Object.entries(usual.borrows ?? {}).find(([key]) => getHeaderText(header, key) !== "")?.[1] ?? usual;
}

export function readMode(header: Header, { mode }: Dialect): string {
  const value = getHeaderText(header, mode?.key).toLowerCase();
  return Object.hasOwn(BOOLEANS, value) ? (BOOLEANS[value] ?? value) : value;
}

export function readActivation(header: Header, dialect: Dialect): Activation {
  const stated = readMode(header, dialect);
  return (
    Object.entries(dialect.mode?.values ?? {}).find(([value]) => value === stated)?.[1] ?? dialect.otherwise
  );
}

export function readGlobs(header: Header, { globsKey, needsList }: Dialect): string[] {
  const value = getHeaderValue(header, globsKey) ?? [];
  if (needsList) return typeof value === "string" ? [] : [...value];
  return [value].flat().flatMap((text) => splitList(text, ",|\n"));
}

export function readCondition(header: Header | undefined, usual: Dialect | undefined): RuleCondition {
  if (!header || !usual) return { when: "always" };
  const dialect = chooseDialect(header, usual);
  const { exclusion, globsKey, isAnchored, needsList } = dialect;
  const never = (reason: string) => ({ when: "never", reason }) as const;

  const excluded = splitList(getHeaderText(header, exclusion?.key), ",").find((value) =>
    exclusion?.values.includes(value),
  );
  if (excluded) return never(`it excludes ${excluded}`);
  const [activation, globs] = [readActivation(header, dialect), readGlobs(header, dialect)];
  if (activation === "always") return { when: "always" };
  if (activation.startsWith("glob") && globs.length > 0) return { when: "glob", globs, isAnchored };
  if (needsList && Array.isArray(getHeaderValue(header, globsKey)))
    return never(`its empty list of ${globsKey} switches it off`);
  if (activation === "glob-or-always") return { when: "always" };

  const description = getHeaderText(header, "description");
  const reason =
    activation !== "manual" && description
      ? "it is for an agent to ask for"
      : "it applies only when a person names it";
  return never(description ? `${reason}: ${description}` : reason);
}

/** What a header itself says of when its rule applies. A vendor's default isn't that, nor is a glob for every file. */
export function readStatedActivation(
  header: Header | undefined,
  usual: Dialect | undefined,
): "always" | "glob" | undefined {
  if (!header || !usual) return undefined;
  const condition = readCondition(header, usual);
  if (condition.when === "glob")
    return condition.globs.some((glob) => EVERY_FILE.test(glob)) ? undefined : "glob";
  const dialect = chooseDialect(header, usual);
  return readMode(header, dialect) !== "" && readActivation(header, dialect) === "always"
    ? "always"
    : undefined;
}
