import { explainUnknownArguments, GromitError } from "@gromit/errors/internal";
import {
  describeDoctrineGap,
  describeRecalled,
  describeRemembered,
  describeRule,
} from "@gromit/fact/internal";
import { describeImpact, describeReferences, describeShown } from "@gromit/fact/internal/uses";
import type { FileRules, FileSummary, Memory, SymbolSummary } from "@gromit/memory/contract";
import { fence, inlineCode, inlineText } from "@gromit/text";
import * as z from "zod";
import type { MemoryServerOptions } from "./contract.js";

export interface Call extends Pick<MemoryServerOptions, "renderPacket" | "rulesFor"> {
  readonly directory: string;
  readonly signal: AbortSignal;
  /** The name that the client gave for itself. */
  readonly client: string;
  ask<T>(use: (memory: Memory) => Promise<T>): Promise<T>;
}

export interface Tool {
  readonly description: string;
  readonly input: z.ZodObject;
  /** What it does to the project's memory. No tool writes to a repository. */
  readonly effect?: "adds" | "deletes";
  /** Resolves to text for the model. */
  run(input: unknown, call: Call): Promise<string>;
}

/** Claude Code refuses a result of over 25,000 of its own tokens. */
const MAX_BUDGET = 20_000;

const task = z.string().describe("The task or error, in the code's own words");
const file = z.string().describe("A file's path");
const symbol = z.string().describe("name, Owner.name, path:name or path:line");
const directory = z.string().optional().describe("A folder of another repository");

function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (input: z.infer<z.ZodObject<Shape>>, call: Call) => Promise<string>,
): Tool {
  const whole = { ...shape, directory };
  // An argument that is passed over gives a confident answer to another question.
  const error = explainUnknownArguments(Object.keys(whole));
  return {
    description,
    input: z.strictObject(whole, { error }),
    run: (input, call) => run(z.object(shape).parse(input), call),
  };
}

export const TOOLS: Readonly<Record<string, Tool>> = {
  brief: tool(
    "Start here for any coding task. Gives the code to change, the rules for those files, and the command that tests the change. Quicker than searching.",
    { task, budget: z.int().min(0).max(MAX_BUDGET).optional().describe("Most tokens; default 8000") },
    async ({ task, budget }, { ask, signal, renderPacket }) =>
      renderPacket(
        await ask((memory) => memory.brief(task, { budget: budget === 0 ? MAX_BUDGET : budget, signal })),
      ),
  ),
  find: tool(
    "Ranks the files for a task, symbol or stack trace, with reasons and no code.",
    { task, limit: z.int().min(1).max(100).optional() },
    async ({ task, limit }, { ask, signal }) =>
      JSON.stringify(await ask((memory) => memory.find(task, { limit, signal }))),
  ),
  show: tool(
    "A file's definitions, imports, importers and tests. Or a symbol's source and what it calls.",
    { file: file.optional(), symbol: symbol.optional() },
    async ({ file, symbol }, { ask, signal }) => {
      const target = file && symbol ? `${file}:${symbol}` : (file ?? symbol ?? "");
      const shown = await ask((memory) => memory.show<FileSummary | SymbolSummary>(target, { signal }));
      return "definitions" in shown ? describeShown(shown) : JSON.stringify(shown);
    },
  ),
  refs: tool(
    "Every use of a definition. Unlike grep, it follows aliases and leaves out namesakes.",
    { symbol, within: z.string().optional().describe("A folder") },
    async ({ symbol, within }, { ask, signal }) =>
      describeReferences(await ask((memory) => memory.refs(symbol, { within, signal }))),
  ),
  impact: tool(
    "What a change to a symbol or file reaches, and the tests to run. Ask before you change one.",
    { symbol, depth: z.int().min(1).max(20).optional() },
    async ({ symbol, depth }, { ask, signal }) =>
      describeImpact(await ask((memory) => memory.impact(symbol, { depth, signal }))),
  ),
  rules: tool(
    "The project's rules for a file. Ask before you edit or create one.",
    { file },
    async ({ file }, { rulesFor, directory }) => describeRules(await rulesFor(file, { from: directory })),
  ),
  remember: {
    ...tool(
      "Keeps a note for later tasks. One fact, in a sentence or two.",
      {
        note: z.string(),
        cite: z
          .union([z.string(), z.array(z.string())])
          .optional()
          .describe("path:first-last that shows it"),
      },
      async ({ note, cite }, { ask, signal, client }) =>
        describeRemembered(await ask((memory) => memory.remember(note, { cite, by: client, signal }))),
    ),
    effect: "adds",
  },
  recall: tool(
    "Searches the notes of earlier work.",
    { words: z.string().describe("Words, or a file's path") },
    async ({ words }, { ask, signal }) =>
      describeRecalled(await ask((memory) => memory.recall(words, { signal }))),
  ),
  forget: {
    ...tool("Deletes a note that proved wrong.", { id: z.string() }, async ({ id }, { ask }) => {
      const note = await ask((memory) => memory.forget(id, { keepReviewed: true }));
      return `Forgot ${note.id}.`;
    }),
    effect: "deletes",
  },
  why: tool(
    "The cited lines and origin of a fact. Ask before you rely on an inferred one.",
    { id: z.string().describe("A fact's or rule's id") },
    async ({ id }, { ask }) => JSON.stringify(await ask((memory) => memory.facts.why(id))),
  ),
  guide: tool(
    "The project's modules, build and test commands, risks and rules.",
    { short: z.boolean().optional().describe("Commands and rules only") },
    ({ short }, { ask, signal }) => ask((memory) => memory.guide({ short, signal })),
  ),
};

function describeRules({ root, path, isInRepository, doctrine, gaps, rules, skipped }: FileRules): string {
  // A host may start the server in the home folder, where "no rule" would be a false answer.
  if (!isInRepository && !rules.some(({ local }) => local)) {
    throw new GromitError("NOT_A_REPOSITORY", `${root} is not in a git repository.`, {
      remedy: "Give a file in one.",
    });
  }
  const blocks = [
    [...doctrine.map(describeRule), ...gaps.map(describeDoctrineGap)].join("\n"),
    ...rules.map((rule) => `From ${inlineCode(rule.path)}:\n\n${fence(rule.content, "text")}`),
  ].filter(Boolean);
  const others = skipped.map((rule) => `- ${inlineCode(rule.path)}: ${inlineText(rule.reason)}`);
  return [
    blocks.length > 0 ? `Rules for ${inlineCode(path)}:` : `No rule applies to ${inlineCode(path)}.`,
    ...blocks,
    ...(others.length > 0 ? ["Skipped:", others.join("\n")] : []),
  ].join("\n\n");
}
