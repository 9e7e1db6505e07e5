// Turns one entry of the team file into a rule, a command or a note. Each throws where the entry can't be one.
import { posix } from "node:path";
import { describeIssues } from "@gromit/errors/internal";
import type { NoteCitation, StoredNote } from "@gromit/fact/contract";
import { createNoteId, parseCitation, TEAM_FILE } from "@gromit/fact/internal";
import { isWithin } from "@gromit/text/internal";
import type * as z from "zod";
import { createCommand } from "../commands/declare-command.js";
import type { DeclaredCommand, Rule } from "../contract.js";
import { checked, ruleId } from "../rules.js";
import { commandEntry, hiddenEntry, noteEntry, ruleEntry } from "./schema.js";

const NOTE_ID = /^f-[\da-f]{12}$/;

export function readRule(entry: unknown): Rule {
  const {
    id,
    created_at = "",
    ...rule
  } = parse(ruleEntry, typeof entry === "string" ? { summary: entry } : entry);
  const said = checked({ ...rule, scope: toList(rule.scope), overrides: toList(rule.overrides) });
  return { id: String(id ?? ruleId(said, new Set())), ...said, source: TEAM_FILE, created_at };
}

export function readCommand(entry: unknown): DeclaredCommand {
  if ("hide" in Object(foldKeys(entry)))
    return createCommand({ kind: "hidden", run: parse(hiddenEntry, entry).hide }, TEAM_FILE);
  const command = parse(commandEntry, entry);
  return createCommand({ ...command, scope: toList(command.scope) }, TEAM_FILE);
}

export function readNote(entry: unknown): StoredNote {
  const note = parse(noteEntry, typeof entry === "string" ? { content: entry } : entry);
  const { id = "", content, author = "the team", created_at = "" } = note;
  const evidence = toList(note.evidence).map((cited) =>
    normalizeCitation(typeof cited === "string" ? parseCitation(cited) : cited),
  );
  const wholeId = NOTE_ID.test(id) ? id : createNoteId(content, evidence);
  return { id: wholeId, content, author, created_at, evidence, decision: "accepted" };
}

function normalizeCitation(cited: NoteCitation): NoteCitation {
  const path = posix.normalize(cited.path.replaceAll("\\", "/"));
  const { start_line = 1, end_line = start_line } = cited;
  if (posix.isAbsolute(path) || isWithin(path, "..")) throw new Error(`${path} is outside the repository.`);
  if (start_line < 1 || start_line > end_line) throw new Error("Its lines must count up from 1.");
  return { ...cited, path };
}

function parse<Entry>(schema: z.ZodType<Entry>, entry: unknown): Entry {
  const parsed = schema.safeParse(foldKeys(entry));
  if (!parsed.success) throw new Error(describeIssues(parsed.error.issues));
  return parsed.data;
}

/** People type `Scope` and `Kind: Test` too. */
function foldKeys(entry: unknown): unknown {
  if (typeof entry !== "object" || entry === null || Array.isArray(entry)) return entry;
  const pairs = Object.entries(entry).map(([key, value]) => {
    const name = key.toLowerCase();
    return [name, name === "kind" && typeof value === "string" ? value.toLowerCase() : value];
  });
  return Object.fromEntries(pairs);
}

function toList<Item>(value: Item | readonly Item[] | null | undefined): Item[] {
  return value === null || value === undefined ? [] : ([value].flat() as Item[]);
}
