import { NOTE_LIMITS, noteAnchorSchema } from "@gromit/fact/internal";
import * as z from "zod";
import { COMMAND_LIMITS } from "../commands/declare-command.js";
import { MAX_SUMMARY_LENGTH } from "../rules.js";

export const TEAM_FILE_VERSION = 1;

const oneOrMore = <Item extends z.ZodType>(item: Item) => z.union([item, z.array(item)]).nullish();
const words = (most: number) => z.string().trim().min(1).max(most);
const line = z.int().min(1).optional();

const scope = oneOrMore(z.string()).describe(
  "Folders or globs, from the repository's root. None means every file.",
);
const run = words(COMMAND_LIMITS.runLength);

// Every object is strict: a rule whose `paths` was passed over would apply everywhere.
export const ruleEntry = z.strictObject({
  id: z.union([z.string().min(1), z.number()]).optional(),
  summary: words(MAX_SUMMARY_LENGTH).describe("The rule, in a sentence or two."),
  scope,
  overrides: oneOrMore(z.string()).describe("The ids of inferred facts that it takes the place of."),
  defines: z.string().optional().describe("A term on which it takes the place of any inferred fact."),
  // `doctrine export` gives these.
  source: z.string().optional(),
  created_at: z.string().optional(),
});

export const commandEntry = z.strictObject({
  kind: z.enum(["test", "lint", "build"]),
  run: run.describe("One line of shell."),
  cwd: z.string().optional().describe("The folder to run it in, from the repository's root."),
  scope,
});

export const hiddenEntry = z.strictObject({ hide: run.describe("A command that is never to be offered.") });

const citation = z.union([
  z.string().min(1).describe("PATH, PATH:LINE or PATH:FIRST-LAST."),
  z.strictObject({
    path: z.string().min(1),
    start_line: line,
    end_line: line,
    anchor: noteAnchorSchema
      .optional()
      .describe("Written by `gromit share`. It tells when the lines change."),
  }),
]);

export const noteEntry = z.strictObject({
  id: z.string().optional(),
  content: words(NOTE_LIMITS.contentLength),
  author: words(NOTE_LIMITS.authorLength).optional(),
  created_at: z.string().optional(),
  evidence: z.union([citation, z.array(citation).max(NOTE_LIMITS.citations)]).nullish(),
});

/** The JSON Schema of one document of the team file. */
export function describeTeamFile(): Record<string, unknown> {
  const document = z.strictObject({
    version: z.literal(TEAM_FILE_VERSION).optional(),
    rules: z.array(z.union([words(MAX_SUMMARY_LENGTH), ruleEntry])).nullish(),
    commands: z.array(z.union([commandEntry, hiddenEntry])).nullish(),
    notes: z.array(z.union([words(NOTE_LIMITS.contentLength), noteEntry])).nullish(),
  });
  const described = document.meta({
    title: "Gromit team file",
    description: "One YAML document of .gromit/memory.yaml.",
  });
  return z.toJSONSchema(described, { io: "input", target: "draft-7" });
}
