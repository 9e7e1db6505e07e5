import type { Definition } from "@gromit/fact/contract";
import type { Import, Outline } from "../../contract.js";
import { findLines, type Tokens } from "../tokens/token-lists.js";
import {
  type Declaration,
  readDeclaration,
  readDirective,
  splitMembers,
  splitStatements,
  tokenizeDart,
} from "./syntax.js";

const TYPE_KINDS = new Map([
  ["class", "class"],
  ["enum", "enum"],
  ["extension", "impl"],
  ["mixin", "trait"],
]);

export function outlineDart(text: string): Outline {
  const definitions: Definition[] = [];
  const imports: Import[] = [];
  const opens: string[] = [];

  function visit(statement: Tokens, owner: string | undefined, depth: number): void {
    const declaration = readDeclaration(statement, { owner });
    const kind = declaration && nameKind(declaration, owner !== undefined);
    if (!declaration || !kind) return;
    const name = declaration.name?.text;
    if (name) definitions.push({ name, kind, ...findLines(statement), depth });
    if (!TYPE_KINDS.has(declaration.kind)) return;
    for (const member of splitMembers(declaration).members)
      visit(member, name ?? "", name ? depth + 1 : depth);
  }

  for (const statement of splitStatements(tokenizeDart(text))) {
    const directive = readDirective(statement);
    if (!directive) {
      if (statement[0]?.text !== "library") visit(statement, undefined, 0);
      continue;
    }
    const { keyword, uris, line, rest } = directive;
    for (const specifier of uris) imports.push({ specifier, line });
    if (keyword === "import" && rest.length === 1) opens.push(...uris);
  }
  // Only the parts of a library look for names in what another file imports.
  const hasParts = /^part\s+["']/m.test(text);
  return { definitions, imports, ...(hasParts && { scope: { opens } }) };
}

/** Of a type's fields, only the static ones are listed. */
function nameKind({ kind, prefix }: Declaration, isMember: boolean): string | undefined {
  if (kind === "typedef") return "type";
  if (kind !== "variable") return TYPE_KINDS.get(kind) ?? (isMember ? "method" : "function");
  if (isMember && !prefix.some(({ text }) => text === "static")) return undefined;
  return prefix.some(({ text }) => text === "const") ? "constant" : "variable";
}
