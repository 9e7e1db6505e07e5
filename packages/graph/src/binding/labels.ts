// Swift and Objective-C choose a function by the labels of its arguments. Their readers give each argument and
// parameter as a built-in type whose name is the label and a colon.
import type { Expression, Parameter } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import type { Declared } from "./values.js";

const NO_LABEL = "_:";
const TRAILING_CLOSURE = "{:";

function readLabel(expression: Expression | undefined): string {
  return expression && typeof expression === "object" && "builtin" in expression ? expression.builtin : "";
}

export function isLabelled(values: readonly Expression[]): boolean {
  return readLabel(values[0]).endsWith(":");
}

/** Those that take these labels, without the ones that an earlier one overrides. */
export function chooseByLabels(candidates: readonly Declared[], values: readonly Expression[]): Declared[] {
  const labels = values.map(readLabel);
  const fitting = candidates.filter((each) => {
    const parameters = listParameters(each);
    return parameters !== undefined && takesLabels(parameters, labels);
  });
  const bodies = fitting.filter(({ declaration }) => declaration.kind !== "prototype");
  const rivals = bodies.length > 0 ? bodies : fitting;
  if (rivals.length > 0) return dropOverridden(rivals);

  // A closure in a variable takes no labels. A type's initialisers are chosen apart.
  const isPlain = labels.every((label) => label === NO_LABEL || label === TRAILING_CLOSURE);
  return candidates.filter(
    (each) => !listParameters(each) && (isPlain || each.declaration.kind.startsWith("type")),
  );
}

/** False only if a call has labels, and a function doesn't take them. */
export function fitsLabels(declared: Declared, values: readonly Expression[]): boolean {
  const parameters = isLabelled(values) ? listParameters(declared) : undefined;
  return !parameters || takesLabels(parameters, values.map(readLabel));
}

/** With other labels, it is an overload. So is one with the same labels in an extension of the same type. */
export function mayOverrideByLabels(one: Declared, base: Declared): boolean {
  const [own, inherited] = [one, base].map((each) => listParameters(each)?.map(({ type }) => type) ?? []);
  if (!own || !inherited || !isLabelled(own)) return true;
  const [home, baseHome] = [one, base].map(({ file, declaration }) => file.getScope(declaration.scope));
  const isSameType = home?.name === baseHome?.name && baseHome?.kind !== "interface";
  return !isSameType && own.map(readLabel).join() === inherited.map(readLabel).join();
}

function listParameters({ file, declaration }: Declared): readonly Parameter[] | undefined {
  const scope = readOwnScope(declaration.value);
  const signature = scope === undefined ? undefined : file.getScope(scope);
  return signature?.kind === "function" ? (signature.parameters ?? []) : undefined;
}

function takesLabels(parameters: readonly Parameter[], labels: readonly string[]): boolean {
  let at = 0;
  for (const [place, { type, isOptional, isRest }] of parameters.entries()) {
    // A closure after the brackets passes over optional parameters, if a later one needs it.
    const isNeededLater = () => parameters.slice(place + 1).filter(isRequired).length >= labels.length - at;
    const takesClosure = labels[at] === TRAILING_CLOSURE && !((isOptional || isRest) && isNeededLater());
    if (labels[at] === readLabel(type) || takesClosure) at++;
    else if (!isOptional && !isRest) return false;
    while (isRest && labels[at] === NO_LABEL) at++;
  }
  return at === labels.length;
}

const isRequired = ({ isOptional, isRest }: Parameter) => !isOptional && !isRest;

/** One with the same parameters in another type is overridden. So is a protocol's default, by its requirement. */
function dropOverridden(functions: readonly Declared[]): Declared[] {
  const firstHomes = new Map<string, { name?: string; kind: string }>();
  return functions.filter((each) => {
    const home = each.file.getScope(each.declaration.scope);
    const signature = JSON.stringify(listParameters(each)?.map(({ type }) => type));
    const first = firstHomes.get(signature) ?? home;
    firstHomes.set(signature, first);
    return first === home || (first.name === home.name && first.kind !== "interface");
  });
}
