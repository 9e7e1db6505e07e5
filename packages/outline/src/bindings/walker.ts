import type {
  BindingScope,
  DeclarationKind,
  Dialect,
  Expression,
  Parameter,
  UseKind,
} from "@gromit/fact/internal";
import { BindingsBuilder, type DeclarationDetails, type Draft, type Word } from "./builder.js";
import {
  createInstance,
  createMember,
  createParameter,
  limitChain,
  readLastName,
  readTypeName,
} from "./expressions.js";
import type { TreeNode } from "./tree.js";

/** Reads one type of node, and gives its value. `expected` is what the code around it takes it to be. */
// biome-ignore lint/suspicious/noConfusingVoidType: the rule for a statement gives nothing.
export type Rule = (node: TreeNode, walker: Walker, expected: Expression) => Expression | void;

/** By the type of node. One with no rule has its children read, and an unknown value. */
export type Rules = Readonly<Record<string, Rule>>;

/** Goes through a syntax tree by a language's rules. It has the steps that most languages share. */
export class Walker extends BindingsBuilder {
  /** What `this` is, here. */
  receiver: Expression = null;
  readonly grammar: string;
  readonly #rules: ReadonlyMap<string, Rule>;
  readonly #dialect: Dialect;

  constructor(rules: ReadonlyMap<string, Rule>, dialect: Dialect, grammar: string) {
    super();
    this.#rules = rules;
    this.#dialect = dialect;
    this.grammar = grammar;
  }

  read(node: TreeNode | undefined, expected: Expression = null): Expression {
    if (!node) return null;
    const rule = node.isNamed ? this.#rules.get(node.type) : undefined;
    if (rule) return rule(node, this, expected) ?? null;
    for (const child of node.children) if (child.isNamed) this.read(child);
    return null;
  }

  readAll(nodes: readonly TreeNode[] = []): Expression[] {
    return nodes.map((node) => this.read(node));
  }

  /** Reads the children that a rule has not taken. */
  readRest(node: TreeNode, ...taken: (TreeNode | undefined)[]): void {
    for (const child of node.children) if (child.isNamed && !taken.includes(child)) this.read(child);
  }

  /** Adds a scope, reads inside it, and gives its index. A type's scope has a receiver of its own. */
  enter(details: Draft<BindingScope>, read: (scope: number) => unknown): number {
    const scope = this.addScope(details);
    const { receiver } = this;
    if (details.kind === "type" || details.kind === "interface") this.receiver = { self: scope };
    this.inScope(scope, () => read(scope));
    this.receiver = receiver;
    return scope;
  }

  withReceiver<Result>(receiver: Expression, read: () => Result): Result {
    const outer = this.receiver;
    this.receiver = receiver;
    const result = read();
    this.receiver = outer;
    return result;
  }

  /** The whole name of something that is declared here. */
  qualify(name: string): string {
    let scope: number | undefined = this.scope;
    while (scope !== undefined && this.getScope(scope).namespace === undefined)
      scope = this.getScope(scope).parent;
    const outer = scope === undefined ? "" : this.getScope(scope).namespace;
    return outer ? `${outer}.${name}` : name;
  }

  useName(name: Word | undefined, kind: UseKind = "reference"): Expression {
    if (name) this.use(name, kind);
    return name?.text ?? null;
  }

  useMember(of: Expression, name: Word | undefined, kind: UseKind = "reference"): Expression {
    if (name) this.use(name, kind, limitChain(of));
    return name ? createMember(of, name.text) : null;
  }

  /** `a.b.c`, as a use of each part. Without `root`, the first is a plain name. */
  usePath(parts: readonly Word[], kind: UseKind, root?: Expression): Expression {
    let path = root;
    for (const part of parts)
      path = path === undefined ? this.useName(part, kind) : this.useMember(path, part, kind);
    return path ?? null;
  }

  /** Changes the kind of the use that an expression, or the type of one, ends in. */
  mark(expression: Expression, kind: UseKind) {
    return this.markLastUse(readLastName(readTypeName(expression)) ?? "", kind);
  }

  /** Reads the arguments of a call, whose callee was read just before. */
  readCall(callee: Expression, nodes: readonly TreeNode[] = []): Expression {
    const use = readLastName(callee) === undefined ? undefined : this.mark(callee, "call");
    const values = nodes.map((node, place) => this.read(node, createParameter(callee, place)));
    if (!this.#dialect.hasOverloads) return { call: callee };
    if (use) use.arguments = values;
    return { call: callee, argumentCount: values.length };
  }

  /** `new Type(…)`, whose type was read just before. */
  readConstruction(instance: Expression, nodes: readonly TreeNode[] = []): Expression {
    this.readCall(readTypeName(instance), nodes);
    return instance;
  }

  useType(name: Word | undefined): Expression {
    return createInstance(this.useName(name, "type"));
  }

  addBase(type: Expression): void {
    this.mark(type, "extends");
    this.addBases([type]);
  }

  /** Declares what a node defines, whose body has this scope. */
  define(
    node: TreeNode,
    name: Word | undefined,
    kind: DeclarationKind,
    scope: number,
    more?: Partial<DeclarationDetails>,
  ): void {
    if (name) this.declare(name, { kind, value: { scope }, endLine: node.endLine, ...more });
  }

  /** In a function, it holds from here on. Elsewhere, it holds in its whole scope. */
  declareVariable(
    name: Word | undefined,
    { type, value = null }: { type?: Expression; value?: Expression },
    more?: Partial<DeclarationDetails>,
  ): void {
    const { kind } = this.getScope(more?.scope);
    const isOrdered = kind === "function" || kind === "block" || undefined;
    const isTyped = type !== undefined || undefined;
    if (name)
      this.declare(name, {
        kind: "variable",
        value: isTyped ? (type ?? null) : value,
        isTyped,
        isOrdered,
        ...more,
      });
  }

  addParameter(parameter: Parameter): void {
    const scope = this.getScope();
    scope.parameters ??= [];
    scope.parameters.push(parameter);
  }

  /** One that has no type takes it from what its function is expected to be. */
  declareParameter(name: Word | undefined, type: Expression | undefined, expected: Expression = null): void {
    const place = this.getScope().parameters?.length ?? 0;
    this.addParameter({ type: type ?? null });
    this.declareVariable(name, { type, value: createParameter(expected, place) });
  }

  declareTypeParameter(name: Word | undefined, constraint: Expression = null): void {
    if (!name) return;
    const scope = this.getScope();
    scope.typeParameters ??= [];
    scope.typeParameters.push(name.text);
    this.declare(name, { kind: "type-parameter", value: constraint });
  }

  /** After a test of a variable's type. */
  narrow(variable: TreeNode | undefined, type: Expression): void {
    if (variable && variable.children.length === 0)
      this.declare(variable, { kind: "narrowing", value: type });
  }

  /** What the function around is declared to give. */
  get expectedResult(): Expression {
    const scope = this.findEnclosing("function");
    return scope === undefined ? null : (this.getScope(scope).result ?? null);
  }
}
