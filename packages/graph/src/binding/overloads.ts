import type { Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import { identifyType, traceAncestry } from "./inheritance.js";
import { chooseByLabels, isLabelled } from "./labels.js";
import {
  type Binder,
  type Declared,
  getScope,
  locateHeading,
  type Place,
  type ScopeValue,
  type Value,
} from "./values.js";

/** How far an argument's type is from a parameter's. Lower is closer. */
const DISTANCE = { same: 0, near: 1, inherited: 20, anything: 100, unsure: Number.NaN, unfit: -1 };

/** Types that nothing inherits from, each with what it can be passed as, nearest first. */
const FINAL_TYPES: Readonly<Record<string, readonly string[]>> = {
  boolean: ["Boolean", "bool"],
  Boolean: ["boolean"],
  byte: ["short", "int", "long", "float", "double", "Byte", "Number"],
  short: ["int", "long", "float", "double", "Short", "Number"],
  char: ["int", "long", "float", "double", "Character", "Char"],
  Character: ["char"],
  int: ["Int", "long", "Long", "float", "double", "Integer", "Number"],
  Integer: ["Number", "int", "long", "double"],
  long: ["float", "double", "Long", "Number"],
  Long: ["Number", "long", "double"],
  float: ["double", "Float", "Number"],
  Float: ["Number", "float", "double"],
  double: ["Double", "Number"],
  Double: ["Number", "double"],
  String: ["string", "CharSequence", "Comparable", "Serializable"],
  string: ["String", "string_view"],
  Class: ["Type", "AnnotatedElement", "GenericDeclaration"],
  array: [],
};
const isFinal = (name: string) => Object.hasOwn(FINAL_TYPES, name);
const isPrimitive = (name: string) => isFinal(name) && /^(?!string|array)[a-z]/.test(name);

interface Candidate {
  readonly declared: Declared;
  readonly types: readonly string[];
  readonly distances: readonly number[];
}

export function takesArguments(signature: ScopeValue, count: number): boolean {
  const { parameters = [] } = getScope(signature);
  const required = parameters.filter(({ isOptional, isRest }) => !isOptional && !isRest).length;
  return count >= required && (count <= parameters.length || parameters.some(({ isRest }) => isRest));
}

export function findSignature(
  binder: Binder,
  { file, declaration: { value } }: Declared,
): ScopeValue | undefined {
  const scope = readOwnScope(value);
  return scope !== undefined && file.getScope(scope).kind === "function"
    ? binder.getScopeValue(file, scope)
    : undefined;
}

/** The functions that a call may mean, by its arguments. They are given nearest first, so an override leads. */
export async function chooseOverloads(
  binder: Binder,
  functions: readonly Declared[],
  call: { readonly arguments: readonly Expression[]; readonly place: Place },
): Promise<Declared[]> {
  if (isLabelled(call.arguments)) return chooseByLabels(functions, call.arguments);
  const byCount = functions.filter((declared) => {
    const signature = findSignature(binder, declared);
    return !signature || takesArguments(signature, call.arguments.length);
  });
  const bodies = byCount.filter(({ declaration }) => declaration.kind !== "prototype");
  const rivals = bodies.length > 0 ? bodies : byCount;
  if (rivals.length < 2) return rivals;

  const given: Value[][] = [];
  for (const argument of call.arguments) given.push(await binder.evaluate(argument, call.place));
  const candidates: Candidate[] = [];
  for (const declared of rivals) {
    const candidate = await measureCandidate(binder, declared, given);
    if (!candidates.some((earlier) => isOverriddenBy(candidate, earlier))) candidates.push(candidate);
  }
  const fitting = candidates.filter(({ distances }) => !distances.includes(DISTANCE.unfit));
  const best = fitting.filter((one) => fitting.every((other) => isAsClose(one, other)));
  return (best.length > 0 ? best : fitting.length > 0 ? fitting : candidates).map(({ declared }) => declared);
}

function isOverriddenBy({ declared, types }: Candidate, earlier: Candidate): boolean {
  const isSameOwner =
    declared.file === earlier.declared.file &&
    declared.declaration.scope === earlier.declared.declaration.scope;
  const isMember = declared.file.getScope(declared.declaration.scope).kind !== "namespace";
  return isMember && !isSameOwner && types.every((type, at) => type === "" || type === earlier.types[at]);
}

function isAsClose(one: Candidate, other: Candidate): boolean {
  return one.distances.every(
    (distance, at) =>
      distance === DISTANCE.same ||
      one.types[at] === other.types[at] ||
      distance < (other.distances[at] ?? 0),
  );
}

async function measureCandidate(
  binder: Binder,
  declared: Declared,
  given: readonly Value[][],
): Promise<Candidate> {
  const signature = findSignature(binder, declared);
  const parameters = signature ? (getScope(signature).parameters ?? []) : [];
  const types: string[] = [];
  const distances: number[] = [];
  for (const [at, argument] of given.entries()) {
    const parameter = parameters[at] ?? parameters.at(-1);
    const [type] =
      signature && parameter ? await binder.evaluate(parameter.type, locateHeading(signature)) : [];
    const distance = await measureArgument(binder, argument, type);
    types.push(type?.kind === "scope" ? identifyType(type) : type?.kind === "library" ? type.name : "");
    const isArrayForRest = parameter?.isRest && distance === DISTANCE.unfit && at === parameters.length - 1;
    distances.push(
      isArrayForRest ? DISTANCE.unsure : distance + (parameter?.isRest && distance >= 0 ? 0.5 : 0),
    );
  }
  return { declared, types, distances };
}

async function measureArgument(
  binder: Binder,
  values: readonly Value[],
  type: Value | undefined,
): Promise<number> {
  if (type?.kind !== "scope" && type?.kind !== "library") return DISTANCE.anything;
  const [argument] = values;
  if (!argument) return type.kind === "library" && isPrimitive(type.name) ? DISTANCE.unfit : DISTANCE.unsure;

  if (argument.kind === "library" && argument.isInstance && argument.name !== "") {
    return type.kind === "library" ? measureLibraryType(argument.name, type.name) : DISTANCE.unfit;
  }
  if (argument.kind !== "scope" || !argument.isInstance) return DISTANCE.unsure;
  const { types, names, hasLibraryBase, hasUnknownBase } = await traceAncestry(binder, argument);
  if (type.kind === "scope")
    return types.get(identifyType(type)) ?? (hasUnknownBase ? DISTANCE.unsure : DISTANCE.unfit);
  if (names.has(type.name)) return DISTANCE.inherited;
  return (hasLibraryBase || hasUnknownBase) && !isFinal(type.name) ? DISTANCE.unsure : DISTANCE.unfit;
}

function measureLibraryType(argument: string, parameter: string): number {
  if (argument === parameter) return DISTANCE.same;
  if (isFinal(argument)) {
    const place = FINAL_TYPES[argument]?.indexOf(parameter) ?? -1;
    return place === -1 ? DISTANCE.unfit : DISTANCE.near + place;
  }
  // A `StringReader` is a `Reader`, and an `ArrayList` a `List`.
  if (argument.endsWith(parameter)) return DISTANCE.near;
  return isFinal(parameter) || parameter.endsWith(argument) ? DISTANCE.unfit : DISTANCE.unsure;
}
