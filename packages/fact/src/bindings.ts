// What one file declares and uses, in a form that is the same for every language.
// `@gromit/outline` reads it from a file's text alone, and `@gromit/graph` binds it across files.

/** As much of an expression as tells what it is. A type is given as a value of that type. */
export type Expression =
  /** Nothing is known of it. */
  | null
  /** A name, looked up from the scope that holds the expression. */
  | string
  | { readonly member: string; readonly of: Expression }
  | { readonly call: Expression; readonly argumentCount?: number }
  | { readonly instance: Expression; readonly typeArguments?: readonly Expression[] }
  /** A value of one of the language's own types, such as a string or a list. */
  | { readonly builtin: string; readonly typeArguments?: readonly Expression[] }
  /** What indexing it gives. */
  | { readonly element: Expression }
  /** What a loop over it gives. */
  | { readonly item: Expression }
  | { readonly tuple: readonly Expression[] }
  | { readonly part: number; readonly of: Expression }
  /** With no options it is no value at all, as `null` in a program is. */
  | { readonly either: readonly Expression[] }
  /** What a function declares that it takes at this place. */
  | { readonly parameter: number; readonly of: Expression }
  /** The function, type, namespace or object whose body is this scope. */
  | { readonly scope: number }
  /** The receiver of a method of the type with this scope, and that receiver as its bases see it. */
  | { readonly self: number }
  | { readonly super: number }
  /** What pytest passes for the parameter with this name, to the function with this scope. */
  | { readonly fixture: string; readonly takenBy: number }
  /** By the specifier of an import. */
  | { readonly module: string }
  /** A module's default export, or else the module. */
  | { readonly defaultOf: Expression }
  /** By its whole name, with dots. */
  | { readonly namespace: string };

/** Where an expression stands. */
export interface Position {
  readonly scope: number;
  /** Higher for what runs later. It rises with each declaration. */
  readonly order: number;
}

export interface Parameter {
  readonly type: Expression;
  readonly isOptional?: true;
  readonly isRest?: true;
}

export interface BindingScope {
  /** An `extension` adds members to a type that is declared elsewhere, as Rust's `impl` does. */
  readonly kind: "namespace" | "type" | "interface" | "object" | "extension" | "function" | "block";
  /** Only the file's own scope, which is the first, has none. */
  readonly parent?: number;
  /** Higher for what runs later. It rises with each declaration. */
  readonly order?: number;
  readonly name?: string;
  /** The whole name, with dots, under which other files can find what it declares. */
  readonly namespace?: string;
  /** The scope whose names are its members from outside, if not all are. */
  readonly exports?: number;
  /** On a file's scope: the one whose `opens` hold for its whole project, as C#'s `global using` does. */
  readonly projectScope?: number;
  /** The scope of the members that the type has and its instances lack, where the two may share names. */
  readonly statics?: number;
  /** For a type, what it inherits from. For exports, the modules that are passed on whole. */
  readonly bases?: readonly Expression[];
  /** The modules and namespaces whose names can be used in it with no prefix. */
  readonly opens?: readonly Expression[];
  /** For an extension, the value that gains its members. For a function, one on which it can be called. */
  readonly extends?: Expression;
  readonly typeParameters?: readonly string[];
  readonly parameters?: readonly Parameter[];
  /** A test runner calls it, and passes what it returns or yields to the parameters with its name. */
  readonly isFixture?: true;
  /** The type that a function is declared to give. */
  readonly result?: Expression;
  /** Without that, the values that it returns. */
  readonly returns?: readonly (Position & { readonly value: Expression })[];
}

export type DeclarationKind =
  | "function"
  | "constructor"
  /** A function's signature, whose body is elsewhere. */
  | "prototype"
  | "type"
  | "type-alias"
  | "type-parameter"
  | "namespace"
  /** It has the name of the type that it extends, and hides nothing. */
  | "extension"
  | "variable"
  /** An import or an export. It is another name for its value. */
  | "alias"
  /** What a test such as `instanceof` has shown a variable to be. */
  | "narrowing";

export interface Declaration extends Position {
  readonly kind: DeclarationKind;
  /** Of its name. */
  readonly line: number;
  readonly endLine?: number;
  readonly value: Expression;
  /** The scope that its value stands in, if that is another. */
  readonly valueScope?: number;
  /** Its value is a declared type, so no assignment says more. */
  readonly isTyped?: true;
  /** It holds only for the code after it. */
  readonly isOrdered?: true;
  /** The order at which its block ends. Before that, it has replaced any earlier value. */
  readonly until?: number;
  /** The orders after which the loops around it start. A later round brings its value to the code above it. */
  readonly loopStarts?: readonly number[];
  /** It gives a value to a name that may be declared elsewhere. */
  readonly isAssignment?: true;
  /** It comes with something else, as the field that an embedded type gives, and is no definition of its own. */
  readonly isImplicit?: true;
  /** Other files can't see it. */
  readonly isPrivate?: true;
}

/** A `key` names a field in a literal or among named arguments. */
export type UseKind = "call" | "type" | "extends" | "import" | "export" | "reference" | "key" | "declaration";

export interface NameUse extends Position {
  readonly line: number;
  readonly kind: UseKind;
  /** What it is a member of. Absent for a plain name. */
  readonly of?: Expression;
  /** Only in languages that choose a function by them. */
  readonly arguments?: readonly Expression[];
  /** The other name that an import or export gives it. */
  readonly as?: string;
  /** No scope decides what it means, as in a macro's body. */
  readonly isLoose?: true;
}

/** Every place at which a file's code, as against its strings and comments, has one name. */
export interface NameEntry {
  readonly declarations: readonly Declaration[];
  readonly uses: readonly NameUse[];
  /** A line for each time that it is written, whether or not that is a declaration or a use. */
  readonly lines: readonly number[];
}

export interface Bindings {
  readonly scopes: readonly BindingScope[];
  readonly names: ReadonlyMap<string, NameEntry>;
}

/** The same, where only what is asked for need be read. */
export interface BindingsView {
  getScope(index: number): BindingScope;
  /** It has all those of the given scope, and may lack others until `getName` has been asked. They are in no order. */
  getDeclarations(name: string, scope?: number): readonly Declaration[];
  getName(name: string): NameEntry;
}

/** How a language looks names up. */
export interface Dialect {
  /** Files of one family may use each other's names. */
  readonly family: string;
  /** How a file sees another's top-level names, where it hasn't imported them. */
  readonly sharing?: "folder" | "namespace";
  /** An object may have members that no declaration shows, and a module may be passed around as a value. */
  readonly isDynamic?: true;
  /** A type's members can be used inside it with no receiver. */
  readonly hasImplicitReceiver?: true;
  /** A block may run with a receiver that its text doesn't show. */
  readonly hasHiddenReceivers?: true;
  /** Functions of one name differ by their parameters. */
  readonly hasOverloads?: true;
  /** A method and a field may have one name, and a call tells them apart. */
  readonly separatesMethods?: true;
  /** A call is never of a local variable, though one may have its name. */
  readonly callsSkipLocals?: true;
  /** Only the names in `builtins` need no import. */
  readonly listsAllBuiltins?: true;
  /** A variable hides outer names in its whole function, even before it is assigned. */
  readonly hoistsVariables?: true;
  /** A definition belongs to the one that is written around it, and to no other. */
  readonly hasOwnersAround?: true;
  /** A type can implement an interface without naming it. */
  readonly isStructural?: true;
  /** An interface can be implemented for any type, a library's too, and a type may lend another's methods. */
  readonly hasTraits?: true;
  /** A pointer is read as what it points to, so indexing it gives that again. */
  readonly hasPointers?: true;
  /** One type may be declared in several places. */
  readonly reopensTypes?: true;
  /** Where an extension of a type may be. Defaults to its file. */
  readonly extensionsIn?: "folder" | "repository";
  /** What a library's function gives is never one of the repository's types, but for these generic packages. */
  readonly genericPackages?: readonly string[];
  /** The method that making an instance calls, where it isn't named after its type. */
  readonly constructorName?: string;
  /** A word of every file that has a `projectScope`. */
  readonly projectWord?: string;
  /** The names that need no import. */
  readonly builtins?: ReadonlySet<string>;
  /** The specifier of a module inside another, where those are its members. */
  nameSubmodule?(specifier: string, name: string): string;
  /** For a name that nothing declares, the specifier of the package that it may be. */
  namePackage?(name: string): string | undefined;
  /** Whether an import that leads to no file may still be of the repository's own code. */
  mayBeOwnModule?(specifier: string, paths: readonly string[]): boolean;
}
