import { join } from "node:path";
import { explainUnknownArguments, GromitError } from "@gromit/errors/internal";
import {
  describeDoctrineGap,
  describeRecalled,
  describeRemembered,
  describeRule,
} from "@gromit/fact/internal";
import { describeImpact, describeReferences, describeShown } from "@gromit/fact/internal/uses";
import type { Conversation } from "@gromit/hosts/contract";
import type { FileRules, FileSummary, Memory, SymbolSummary } from "@gromit/memory/contract";
import { fence, inlineCode, inlineText } from "@gromit/text";
import * as z from "zod";
import { ALREADY_GIVEN, answerBrief, MAX_BUDGET } from "./brief.js";
import type { MemoryServerOptions } from "./contract.js";

export interface Call extends Pick<MemoryServerOptions, "renderPacket" | "rulesFor"> {
  readonly directory: string;
  readonly signal: AbortSignal;
  readonly conversation?: Conversation;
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

const task = z.string().describe("The task or error, in the code's own words");
const file = z.string().describe("A file's path");
const symbol = z.string().describe("name, Owner.name, path:name or path:line");
const within = z.string().optional().describe("A folder");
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
    "Start here for any coding task. One call gives the code to change, its rules and its test command, where grep takes many. With `changed`: what your edits missed.",
    {
      task: task.optional(),
      files: z.array(z.string()).optional().describe("Files to include"),
      within,
      changed: z.boolean().optional().describe("For uncommitted work, in place of a task"),
      base: z.string().optional().describe("Also since this branch"),
      budget: z.int().min(0).max(MAX_BUDGET).optional().describe("Most tokens; default 8000"),
    },
    (request, call) => call.ask((memory) => answerBrief(memory, request, call)),
  ),
  find: tool(
    "Ranks the files for a task or stack trace, with reasons. Beats grep when you don't know the exact words.",
    { task, within, limit: z.int().min(1).max(100).optional() },
    async ({ task, ...how }, { ask, signal }) =>
      JSON.stringify(await ask((memory) => memory.find(task, { ...how, signal }))),
  ),
  show: tool(
    "A file's definitions, imports, importers and tests. Or a symbol's source and what it calls, without a grep and a read.",
    { file: file.optional(), symbol: symbol.optional() },
    async ({ file, symbol }, { ask, signal }) => {
      const target = file && symbol ? `${file}:${symbol}` : (file ?? symbol ?? "");
      const shown = await ask((memory) => memory.show<FileSummary | SymbolSummary>(target, { signal }));
      return "definitions" in shown ? describeShown(shown) : JSON.stringify(shown);
    },
  ),
  refs: tool(
    "Every use of a definition. Unlike grep, it follows aliases and leaves out namesakes.",
    { symbol, within },
    async ({ symbol, within }, { ask, signal }) =>
      describeReferences(await ask((memory) => memory.refs(symbol, { within, signal }))),
  ),
  impact: tool(
    "What a change to a symbol or file reaches, and the tests to run. Unlike grep, it follows callers of callers.",
    { symbol, depth: z.int().min(1).max(20).optional() },
    async ({ symbol, depth }, { ask, signal }) =>
      describeImpact(await ask((memory) => memory.impact(symbol, { depth, signal }))),
  ),
  rules: tool(
    "The project's rules for a file. Ask before you edit or create one.",
    { file },
    async ({ file }, { rulesFor, directory, conversation }) => {
      const found = await rulesFor(file, { from: directory });
      const whole = describeRules(found);
      if (!conversation || found.doctrine.length + found.rules.length === 0) return whole;
      conversation.queueRules([join(found.root, found.path)], { isAskedFor: true });
      return [
        `The rules for ${inlineCode(found.path)} follow, unless you have them.`,
        ...describeSkipped(found),
      ].join("\n\n");
    },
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
    async ({ short }, { ask, signal, conversation }) => {
      const whole = await ask((memory) => memory.guide({ short, signal }));
      const kept = conversation?.keepNewLines(whole) ?? whole;
      return kept.trim() === whole.trim() ? whole : `${kept}\n\n${ALREADY_GIVEN}`;
    },
  ),
};

function describeRules(found: FileRules): string {
  const { root, path, isInRepository, doctrine, gaps, rules } = found;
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
  return [
    blocks.length > 0 ? `Rules for ${inlineCode(path)}:` : `No rule applies to ${inlineCode(path)}.`,
    ...blocks,
    ...describeSkipped(found),
  ].join("\n\n");
}

function describeSkipped({ skipped }: FileRules): string[] {
  const lines = skipped.map((rule) => `- ${inlineCode(rule.path)}: ${inlineText(rule.reason)}`);
  return lines.length > 0 ? ["Skipped:", lines.join("\n")] : [];
}
