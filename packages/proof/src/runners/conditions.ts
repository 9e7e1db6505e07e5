/** A condition of compilation, as Go's build constraints and Rust's `cfg` write them. */
export type Condition =
  | { readonly flag: string }
  | { readonly not: Condition }
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] };

/** Whether a flag is set. Undefined for one that the machine decides, which may be either. */
type IsSet = (flag: string) => boolean | undefined;

/** Every choice of them is tried, so only this many may change. */
const MAX_SWITCHES = 10;

/**
 * The flags to set so that a condition can hold, with the fewest changes to those that are set already.
 * Only `switches` may change. Undefined if no choice will do.
 */
export function satisfy(
  condition: Condition,
  { set, isSwitch, isSet }: { set: readonly string[]; isSwitch(flag: string): boolean; isSet: IsSet },
): string[] | undefined {
  const switches = [...new Set(listFlags(condition))].filter(isSwitch).slice(0, MAX_SWITCHES);
  const choices: string[][] = [[]];
  for (const flag of switches) choices.push(...choices.map((each) => [...each, flag]));
  for (const changed of choices.sort((left, right) => left.length - right.length)) {
    const flags = [
      ...set.filter((flag) => !changed.includes(flag)),
      ...changed.filter((flag) => !set.includes(flag)),
    ];
    if (evaluate(condition, (flag) => (isSwitch(flag) ? flags.includes(flag) : isSet(flag))) !== false)
      return flags;
  }
  return undefined;
}

function evaluate(condition: Condition, isSet: IsSet): boolean | undefined {
  if ("flag" in condition) return isSet(condition.flag);
  if ("not" in condition) {
    const inner = evaluate(condition.not, isSet);
    return inner === undefined ? undefined : !inner;
  }
  const decisive = "any" in condition;
  const values = listParts(condition).map((part) => evaluate(part, isSet));
  if (values.includes(decisive)) return decisive;
  return values.includes(undefined) ? undefined : !decisive;
}

function listFlags(condition: Condition): string[] {
  return "flag" in condition ? [condition.flag] : listParts(condition).flatMap(listFlags);
}

function listParts(condition: Exclude<Condition, { flag: string }>): readonly Condition[] {
  if ("not" in condition) return [condition.not];
  return "all" in condition ? condition.all : condition.any;
}
