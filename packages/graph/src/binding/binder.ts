import type { BindingScope, Declaration, Expression } from "@gromit/fact/internal";
import type { BindableCode, BoundFile } from "./code.js";
import { findFixtureValue } from "./fixtures.js";
import { createLibraryInstance } from "./library.js";
import { bindDefault, bindMember, bindName, openModule } from "./names.js";
import { call, findElement, findParameter, findPart, instantiate } from "./operations.js";
import {
  type Binder,
  collect,
  type Declared,
  evaluateLater,
  isTypeScope,
  locateValue,
  type Meaning,
  NO_GENERICS,
  type Place,
  type ScopeValue,
  UNKNOWN,
  type Value,
  type Wanted,
} from "./values.js";

/** Past any of these, an expression counts as unknown. So one use costs no more than a constant. */
const MAX_DEPTH = 120;
const MAX_STEPS = 4000;
const MAX_VALUES = 48;

/** Works out what names and expressions stand for, opening only the files that it must. */
export function createBinder(code: BindableCode): Binder {
  const underWay = new Set<object>();
  const scopeValues = new Map<BoundFile, Map<number, ScopeValue>>();
  const declaredValues = new Map<Declaration, Value[]>();
  const remembered = new WeakMap<object, Map<unknown, unknown[]>>();
  /** How often a step has been cut short. */
  let cuts = 0;
  let depth = 0;
  let steps = 0;

  async function expandDeclared(declared: Declared): Promise<Value[]> {
    const { declaration, generics, narrowing, assignments = [] } = declared;
    const isGeneric = generics.self !== undefined || generics.types !== undefined;
    const known = isGeneric ? undefined : declaredValues.get(declaration);
    const evaluate = () =>
      binder.guard(declaration, () => binder.evaluate(declaration.value, locateValue(declared)));
    const receiver = generics.types === undefined ? generics.self : undefined;
    const own = known ?? (await (receiver ? binder.remember(receiver, declaration, evaluate) : evaluate()));
    // Nothing is what a circular step gives, and that holds only while the circle is under way.
    if (!isGeneric && own.length > 0 && steps <= MAX_STEPS) declaredValues.set(declaration, own);
    if (narrowing)
      return [...(await expandDeclared(narrowing)), ...own.filter(({ kind }) => kind !== "unknown")];
    return declaration.isTyped || assignments.length === 0
      ? own
      : [...own, ...(await binder.expand(assignments))];
  }

  const binder: Binder = {
    code,

    async bind(expression, place, wanted) {
      steps = depth === 0 ? 0 : steps + 1;
      if (expression === null) return [UNKNOWN];
      if (depth >= MAX_DEPTH || steps > MAX_STEPS) {
        cuts++;
        return [UNKNOWN];
      }
      depth++;
      try {
        const meanings = await bindExpression(binder, expression, place, wanted);
        return meanings.length > MAX_VALUES && meanings[0]?.kind !== "declared" ? [UNKNOWN] : meanings;
      } finally {
        depth--;
      }
    },

    async evaluate(expression, place, wanted = "value") {
      return binder.expand(await binder.bind(expression, place, wanted));
    },

    expand: (meanings) =>
      collect(meanings, (each) => (each.kind === "declared" ? expandDeclared(each) : [each])),

    async guard(key, step) {
      if (underWay.has(key)) {
        cuts++;
        return [];
      }
      underWay.add(key);
      depth++;
      try {
        return await step();
      } finally {
        depth--;
        underWay.delete(key);
      }
    },

    remember<Item>(owner: object, key: unknown, step: () => Promise<Item[]>) {
      const known = remembered.get(owner)?.get(key);
      if (known) return known as Item[];
      const cutsBefore = cuts;
      return step().then((items) => {
        if (cuts === cutsBefore) remembered.set(owner, (remembered.get(owner) ?? new Map()).set(key, items));
        return items;
      });
    },

    getScopeValue(file, scope, isInstance = false) {
      const ofFile = scopeValues.get(file) ?? new Map<number, ScopeValue>();
      scopeValues.set(file, ofFile);
      const key = 2 * scope + Number(isInstance);
      const value = ofFile.get(key) ?? { kind: "scope", file, scope, isInstance, generics: NO_GENERICS };
      ofFile.set(key, value);
      return value;
    },
  };
  return binder;
}

async function bindExpression(
  binder: Binder,
  expression: NonNullable<Expression>,
  place: Place,
  wanted: Wanted,
): Promise<Meaning[]> {
  const { file, generics } = place;
  const { dialect } = file;
  const later = (parts: readonly Expression[] = []) =>
    parts.map((part) => evaluateLater(binder, part, place));
  const forEach = async (
    operand: Expression,
    step: (value: Value) => Value[] | Promise<Value[]>,
    as?: Wanted,
  ) => collect(await binder.evaluate(operand, place, as), step);

  if (typeof expression === "string") return bindName(binder, expression, place, wanted);
  if ("member" in expression) return bindMember(binder, expression, { place, wanted });
  if ("call" in expression) {
    const { argumentCount } = expression;
    const key = `call ${dialect.family} ${argumentCount}`;
    const findResult = (callee: Value) =>
      binder.remember(callee, key, () => call(binder, callee, { dialect, argumentCount }));
    return forEach(expression.call, findResult, "callable");
  }
  if ("instance" in expression) {
    const typeArguments = later(expression.typeArguments);
    const types = await binder.bind(expression.instance, place, "type");
    return collect(types, (type) => instantiate(binder, type, typeArguments));
  }
  if ("self" in expression) return [findSelf(binder, expression.self, place)];
  if ("super" in expression)
    return [{ ...binder.getScopeValue(file, expression.super, true), isSuper: true }];
  if ("scope" in expression) {
    const value = binder.getScopeValue(file, expression.scope);
    const isPlain = generics === NO_GENERICS || isNamedType(file.getScope(expression.scope));
    return [isPlain ? value : { ...value, generics }];
  }
  if ("either" in expression)
    return collect(expression.either, (option) => binder.bind(option, place, wanted));
  if ("builtin" in expression)
    return [createLibraryInstance(expression.builtin, later(expression.typeArguments))];
  if ("tuple" in expression) return [{ kind: "tuple", parts: later(expression.tuple) }];
  if ("element" in expression) return forEach(expression.element, (each) => findElement(binder, each, false));
  if ("item" in expression) return forEach(expression.item, (each) => findElement(binder, each, true));
  if ("part" in expression)
    return forEach(expression.of, (each) => findPart(binder, each, expression.part, dialect));
  if ("parameter" in expression) {
    const types = await forEach(
      expression.of,
      (each) => findParameter(binder, each, expression.parameter),
      "callable",
    );
    const known = types.filter(({ kind }) => kind !== "unknown");
    return known.length > 0 ? known : [UNKNOWN];
  }
  if ("fixture" in expression)
    return findFixtureValue(binder, expression.fixture, { ...place, scope: expression.takenBy });
  if ("module" in expression) return [await openModule(binder, file, expression.module)];
  if ("defaultOf" in expression) return bindDefault(binder, expression.defaultOf, place, wanted);
  return [{ kind: "namespace", name: expression.namespace, within: [] }];
}

const isNamedType = (scope: BindingScope) =>
  isTypeScope(scope) && scope.name !== undefined && scope.typeParameters !== undefined;

/** A method that gives `this` gives the subclass on which it was called. */
function findSelf(binder: Binder, scope: number, { file, generics: { self } }: Place): ScopeValue {
  return self && !self.isSuper ? self : binder.getScopeValue(file, scope, true);
}
