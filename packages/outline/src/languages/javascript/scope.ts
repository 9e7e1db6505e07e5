import { getFileName } from "@gromit/text/internal";
import type { Captured } from "../../contract.js";
import type { PassingScope } from "../passed-names.js";
import { fieldText } from "../references.js";
import { type AliasTable, readStatedAliases } from "./stated-aliases.js";

export interface ScriptScope extends PassingScope {
  readonly aliases?: AliasTable;
}

export const RENAMED_EXPORTS = `
(export_specifier alias: (_)) @renamed
(namespace_export) @renamed
`;

/** Empty for nearly every file. */
export function readScriptScope(captured: Captured): ScriptScope {
  const aliases = readStatedAliases(captured);
  const renamed = captured("renamed").map((node) => {
    const statement = node.type === "namespace_export" ? node.parent : node.parent?.parent;
    const source = statement ? fieldText(statement, "source").slice(1, -1) : "";
    const name = fieldText(node, "name");
    // A default export, or a whole module, is known only by its file.
    const old = name === "" || name === "default" ? getFileName(source).replace(/\.\w+$/, "") : name;
    return [fieldText(node, "alias") || (node.firstNamedChild?.text ?? ""), [old]] as const;
  });
  return {
    ...(aliases && { aliases }),
    ...(renamed.length > 0 && { passesOn: Object.fromEntries(renamed) }),
  };
}
