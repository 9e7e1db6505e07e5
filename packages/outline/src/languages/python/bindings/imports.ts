import type { Expression } from "@gromit/fact/internal";
import type { Word } from "../../../bindings/builder.js";
import { createMember } from "../../../bindings/expressions.js";
import type { Cursor } from "./cursor.js";

/** After `import`. */
export function readImport(cursor: Cursor): void {
  do {
    const first = cursor.token;
    const module = readModuleName(cursor);
    // `import a.b` binds `a`, and `import a.b as c` binds `a.b`.
    if (cursor.accept("as")) declareAlias(cursor, cursor.next(), { module });
    else declareAlias(cursor, first, { module: first.text });
  } while (cursor.accept(","));
}

/** After `from`. */
export function readFromImport(cursor: Cursor): void {
  const { builder } = cursor;
  const module = { module: readModuleName(cursor) };
  if (!cursor.accept("import")) return;
  if (cursor.accept("*")) {
    builder.open(module);
    return;
  }
  cursor.accept("(");
  while (cursor.token.kind === "name") {
    const name = cursor.next();
    const alias = cursor.accept("as") ? cursor.next() : name;
    const use = builder.use(name, "import", module);
    if (alias.text !== name.text) use.as = alias.text;
    declareAlias(cursor, alias, createMember(module, name.text));
    cursor.accept(",");
  }
}

function readModuleName(cursor: Cursor): string {
  let name = "";
  const isPart = () => cursor.token.kind === "name" && !cursor.is("import") && !cursor.is("as");
  while (cursor.is(".") || cursor.is("...") || isPart()) name += cursor.next().text;
  return name;
}

function declareAlias({ builder }: Cursor, name: Word, value: Expression): void {
  builder.declare(name, { kind: "alias", value, isOrdered: true });
}
