import type { StoredNote } from "@gromit/fact/contract";
import { shortHash } from "@gromit/fact/internal/plain";
import { Document, isSeq, visit } from "yaml";
import type { DeclaredCommand, Rule, TeamMemory } from "../contract.js";

/** One YAML document, to be appended to the team file. With nothing to hold, it is empty. */
export function formatTeamDocument({ rules, commands, notes }: TeamMemory): string {
  const lists = Object.entries({
    rules: rules.map(toRuleEntry),
    commands: commands.map(toCommandEntry),
    notes: notes.map(toNoteEntry),
  }).filter(([, entries]) => entries.length > 0);
  if (lists.length === 0) return "";

  const document = new Document(Object.fromEntries(lists), { aliasDuplicateObjects: false });
  // git takes the lines that two branches both add out of their conflict. So each entry starts and ends with a
  // line that no other has, as does the document, and keeping both sides keeps every entry whole.
  visit(document, {
    Map(_, map) {
      map.flow = map !== document.contents && !map.has("content");
    },
    Seq(_, seq, ancestors) {
      seq.flow = ancestors.filter(isSeq).length > 0;
    },
  });
  // In double quotes any text is one line, and a character that a terminal spells out still reads as itself.
  const style = {
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    doubleQuotedAsJSON: true,
  } as const;
  const text = document.toString({ ...style, lineWidth: 0 });
  return `--- # ${shortHash(text).slice(0, 8)}\n${text}`;
}

function toRuleEntry({ id, summary, scope, overrides, defines }: Rule) {
  return { id, summary, ...(scope.length > 0 && { scope }), overrides, defines: defines || undefined };
}

function toCommandEntry({ kind, run, cwd, scope }: DeclaredCommand) {
  if (kind === "hidden") return { hide: run };
  return { kind, run, ...(cwd !== "." && { cwd }), ...(scope.length > 0 && { scope }) };
}

function toNoteEntry({ id, content, author, created_at, evidence }: StoredNote) {
  return { id, content, author, ...(evidence.length > 0 && { evidence }), created_at };
}
