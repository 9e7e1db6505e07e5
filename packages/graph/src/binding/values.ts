import type { BindingScope, Declaration, Expression, Position } from "@gromit/fact/internal";
import type { BindableCode, BoundFile } from "./code.js";

/** Types can be vast or endless, so their arguments are worked out only if they are needed. */
export type LazyValues = () => Promise<Value[]>;

/** What a member's types depend on, given by the receiver through which it was reached. */
export interface Generics {
  readonly self?: ScopeValue;
  readonly types?: ReadonlyMap<string, LazyValues>;
}

export interface Place extends Position {
  readonly file: BoundFile;
  readonly generics: Generics;
}

/** A function, a namespace, an object or a type, or an instance of a type. */
export interface ScopeValue {
  readonly kind: "scope";
  readonly file: BoundFile;
  readonly scope: number;
  readonly generics: Generics;
  readonly isInstance?: boolean;
  /** Its members are looked for only in its bases. */
  readonly isSuper?: boolean;
}

export interface ModuleValue {
  readonly kind: "module";
  readonly from: BoundFile;
  readonly specifier: string;
  /** None if it is a library's, or a folder that only holds other modules. */
  readonly paths: readonly string[];
}

/** One that no file of the repository declares anything in is a library's name. */
export interface NamespaceValue {
  readonly kind: "namespace";
  readonly name: string;
  /** The namespaces from which its name may start. */
  readonly within: readonly string[];
}

/** Something that the language or a library defines. */
export interface LibraryValue {
  readonly kind: "library";
  readonly name: string;
  readonly isInstance?: boolean;
  readonly typeArguments?: readonly LazyValues[];
  /** What it is a member of. */
  readonly owner?: LibraryValue;
}

export interface TupleValue {
  readonly kind: "tuple";
  readonly parts: readonly LazyValues[];
}

export interface UnknownValue {
  readonly kind: "unknown";
  /** It is a member that this value is known not to declare. */
  readonly missingFrom?: ScopeValue | ModuleValue;
  /** It is a name that nothing in reach declares. */
  readonly isUnbound?: boolean;
}

export type Value = ScopeValue | ModuleValue | NamespaceValue | LibraryValue | TupleValue | UnknownValue;

export interface Declared {
  readonly kind: "declared";
  readonly file: BoundFile;
  readonly name: string;
  readonly declaration: Declaration;
  readonly generics: Generics;
  /** What a test of its type has shown since. */
  readonly narrowing?: Declared;
  /** Where a subclass gives it a value. */
  readonly assignments?: readonly Declared[];
}

/** One of the things that an expression may stand for. */
export type Meaning = Declared | Value;

/** What the code around a name asks of it. Some languages let a type, a method and a field share one. */
export type Wanted = "type" | "callable" | "value" | "anything";

/** The steps of binding call each other through this. Never call it twice at once. */
export interface Binder {
  readonly code: BindableCode;
  /** The declarations that an expression names, past any aliases. For any other expression, its values. */
  bind(expression: Expression, place: Place, wanted: Wanted): Promise<Meaning[]>;
  evaluate(expression: Expression, place: Place, wanted?: Wanted): Promise<Value[]>;
  /** Replaces each declaration by its values. */
  expand(meanings: readonly Meaning[]): Promise<Value[]>;
  /** Runs a step, unless one with this key is under way: then the code is circular, and it gives nothing. */
  guard<Item>(key: object, step: () => Promise<Item[]>): Promise<Item[]>;
  /** Runs a step once for each owner and key. A result that a circle or a limit cut short isn't kept. */
  remember<Item>(owner: object, key: unknown, step: () => Promise<Item[]>): Item[] | Promise<Item[]>;
  /** One object for each scope, so that what is worked out for it can be kept. */
  getScopeValue(file: BoundFile, scope: number, isInstance?: boolean): ScopeValue;
}

export const UNKNOWN: UnknownValue = { kind: "unknown" };
export const NO_GENERICS: Generics = {};

export const getScope = ({ file, scope }: Pick<Place, "file" | "scope">): BindingScope =>
  file.getScope(scope);

/** Where the expressions of a scope's heading stand, such as its bases and its result. */
export function locateHeading(value: ScopeValue): Place {
  const { file, scope, generics } = value;
  return { file, scope, order: getScope(value).order ?? Number.POSITIVE_INFINITY, generics };
}

export function locateValue({ file, declaration, generics }: Declared): Place {
  return { file, scope: declaration.valueScope ?? declaration.scope, order: declaration.order, generics };
}

export function isTypeScope({ kind }: BindingScope): boolean {
  return kind === "type" || kind === "interface";
}

/** Calls one at a time, since the binder tells a cycle by the steps that are under way. */
export async function collect<Item, Result>(
  items: Iterable<Item>,
  step: (item: Item) => Promise<readonly Result[]> | readonly Result[],
): Promise<Result[]> {
  const results = new Set<Result>();
  for (const item of items) {
    const found = step(item);
    for (const result of Array.isArray(found) ? found : await found) results.add(result);
  }
  return [...results];
}

export function evaluateLater(binder: Binder, expression: Expression, place: Place): LazyValues {
  let values: Value[] | undefined;
  return async () => {
    values ??= await binder.evaluate(expression, place);
    return values;
  };
}
