import type {
  BindingScope,
  Bindings,
  Declaration,
  Expression,
  NameEntry,
  NameUse,
  UseKind,
} from "@gromit/fact/internal";

type Writable<Value> = Value extends readonly (infer Item)[] ? Item[] : Value;
export type Draft<Shape> = { -readonly [Key in keyof Shape]: Writable<Shape[Key]> };

/** A name as it is written. */
export interface Word {
  readonly text: string;
  readonly line: number;
}

export type DeclarationDetails = Omit<Declaration, "line" | "scope" | "order" | "loopStarts"> & {
  readonly scope?: number;
};

interface Entry {
  declarations: Draft<Declaration>[];
  uses: Draft<NameUse>[];
  lines: number[];
}

const FILE_SCOPE = 0;
/** A file may declare one name in thousands of functions. */
const RECENT_DECLARATIONS = 50;

/** Collects a file's bindings as a reader goes through it, in the order in which the code would run. */
export class BindingsBuilder {
  /** The scope that the reader is in. */
  scope = FILE_SCOPE;
  /** A reader that goes through a file in pieces sets this from the line. */
  order = 0;
  readonly #scopes: Draft<BindingScope>[] = [{ kind: "namespace" }];
  readonly #names = new Map<string, Entry>();
  readonly #reassignments: { name: string; declaration: Draft<Declaration> }[] = [];

  getScope(index = this.scope): Draft<BindingScope> {
    return this.#scopes[index] ?? { kind: "block" };
  }

  getName(name: string): NameEntry {
    return this.#getEntry(name);
  }

  /** Adds a scope inside the current one, and doesn't enter it. */
  addScope(scope: Draft<BindingScope>): number {
    return this.#scopes.push({ parent: this.scope, order: this.order, ...scope }) - 1;
  }

  inScope<Result>(index: number, read: () => Result): Result {
    const outer = this.scope;
    this.scope = index;
    const result = read();
    this.scope = outer;
    return result;
  }

  /** The innermost scope, from the current one outwards, that is of one of these kinds. */
  findEnclosing(...kinds: BindingScope["kind"][]): number | undefined {
    let index: number | undefined = this.scope;
    while (index !== undefined && !kinds.includes(this.getScope(index).kind))
      index = this.getScope(index).parent;
    return index;
  }

  addBases(bases: readonly Expression[], index = this.scope): void {
    const scope = this.getScope(index);
    for (const base of bases) {
      scope.bases ??= [];
      scope.bases.push(base);
    }
  }

  open(module: Expression): void {
    const scope = this.getScope();
    scope.opens ??= [];
    scope.opens.push(module);
  }

  addReturn(value: Expression): void {
    const index = this.findEnclosing("function");
    const scope = index === undefined ? undefined : this.getScope(index);
    if (!scope || scope.result !== undefined) return;
    scope.returns ??= [];
    scope.returns.push({ value, scope: this.scope, order: this.order });
  }

  /** Notes that a name is written in the code, which tells it from the same word in a string. */
  see({ text, line }: Word): void {
    this.#getEntry(text).lines.push(line);
  }

  declare(word: Word, details: DeclarationDetails): Draft<Declaration> {
    const declaration = this.#createDeclaration(word, details);
    this.#getEntry(word.text).declarations.push(declaration);
    return declaration;
  }

  /** Gives another value to a variable of this scope or an outer one. Which it is, is known only at the end. */
  reassign(word: Word, value: Expression): void {
    const declaration = this.#createDeclaration(word, { kind: "variable", value, isAssignment: true });
    this.#reassignments.push({ name: word.text, declaration });
  }

  /** The use can still be changed, as when a call turns out to follow it. */
  use({ text, line }: Word, kind: UseKind, of?: Expression): Draft<NameUse> {
    const use = { line, kind, scope: this.scope, order: this.order, of };
    this.#getEntry(text).uses.push(use);
    return use;
  }

  /** Has the uses of a name that were just read, from an order on, looked up in another scope. */
  moveUses(name: string, order: number, scope: number): void {
    const { uses } = this.#getEntry(name);
    for (let at = uses.length - 1; at >= 0; at--) {
      const use = uses[at];
      if (!use || use.order < order || use.order > this.order) return;
      use.scope = scope;
    }
  }

  markLastUse(name: string, kind: UseKind): Draft<NameUse> | undefined {
    const use = this.#names.get(name)?.uses.at(-1);
    if (use) use.kind = kind;
    return use;
  }

  /** Whether a variable of this name was declared last in this scope or one around it. */
  hasVariable(name: string): boolean {
    const recent = this.#names.get(name)?.declarations.slice(-RECENT_DECLARATIONS).filter(isVariable) ?? [];
    for (let scope: number | undefined = this.scope; scope !== undefined; scope = this.getScope(scope).parent)
      if (recent.some((declaration) => declaration.scope === scope)) return true;
    return false;
  }

  finish(): Bindings {
    this.#placeReassignments();
    return { scopes: this.#scopes, names: this.#names };
  }

  #createDeclaration({ line }: Word, details: DeclarationDetails): Draft<Declaration> {
    const declaration: Draft<Declaration> = {
      line,
      order: this.order++,
      ...details,
      scope: details.scope ?? this.scope,
    };
    if (declaration.scope !== this.scope) declaration.valueScope ??= this.scope;
    return declaration;
  }

  #placeReassignments(): void {
    const scopesByName = new Map<string, Set<number>>();
    for (const { name, declaration } of this.#reassignments.splice(0)) {
      const { declarations } = this.#getEntry(name);
      const declaring = scopesByName.get(name) ?? new Set(declarations.filter(isVariable).map(getScopeIndex));
      scopesByName.set(name, declaring);

      let home: number | undefined = declaration.scope;
      while (home !== undefined && !declaring.has(home)) home = this.getScope(home).parent;
      if (home !== undefined)
        declarations.push({ ...declaration, scope: home, valueScope: declaration.scope });
    }
  }

  #getEntry(name: string): Entry {
    let entry = this.#names.get(name);
    if (!entry) {
      entry = { declarations: [], uses: [], lines: [] };
      this.#names.set(name, entry);
    }
    return entry;
  }
}

const isVariable = ({ kind }: Declaration) => kind === "variable";
const getScopeIndex = ({ scope }: Declaration) => scope;
