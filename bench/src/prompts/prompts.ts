import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openMemory, type Packet } from "@gromit/memory";
import * as z from "zod";
import { createCheckout, inScratchFolder } from "../checkout.js";
import { percent, table } from "../table.js";
import { groupBy } from "../tasks.js";

const promptSchema = z.object({
  repo: z.string(),
  commit: z.string().regex(/^[\da-f]{7,64}$/),
  half: z.enum(["tuning", "held-out"]),
  kind: z.enum(["no-task", "overview", "question", "task", "absent"]),
  query: z.string(),
  /** For the kind `absent`: the name that the repository doesn't have. */
  absent: z.string().optional(),
});

type Prompt = z.infer<typeof promptSchema>;

interface Measure {
  readonly kind: Prompt["kind"];
  readonly name: string;
  holds(packet: Packet, prompt: Prompt): boolean;
}

const hasCode = ({ files }: Packet) => files.some(({ ranges }) => ranges.length > 0);
const getSection = ({ sections }: Packet, wanted: string) =>
  sections.find(({ name }) => name === wanted)?.content ?? "";
/** Only the packet for what is no task leaves out the prompt and has a code section. */
const isCalledNoTask = (packet: Packet) => !getSection(packet, "task") && getSection(packet, "code") !== "";

const MEASURES: readonly Measure[] = [
  { kind: "no-task", name: "Non-tasks with no code", holds: (packet) => !hasCode(packet) },
  { kind: "no-task", name: "Non-tasks called no task", holds: isCalledNoTask },
  { kind: "task", name: "Tasks refused (no code)", holds: (packet) => !hasCode(packet) },
  { kind: "task", name: "Tasks called no task", holds: isCalledNoTask },
  {
    kind: "question",
    name: "Questions with code and no proof",
    holds: (packet) => hasCode(packet) && !getSection(packet, "proof-requirements"),
  },
  {
    kind: "overview",
    name: "Overviews with the guide",
    holds: (packet) => !hasCode(packet) && getSection(packet, "architecture") !== "",
  },
  {
    kind: "absent",
    name: "Absent names said to be absent",
    holds: (packet, { absent = "" }) =>
      [absent, "appears nowhere"].every((words) => getSection(packet, "code").includes(words)),
  },
];

/** Runs `brief` on each prompt. It gives only counts, so that whoever tunes on one half never sees the other. */
export async function measurePrompts(options: {
  clones: string;
  file: string;
  half?: string;
}): Promise<string> {
  const prompts = readFileSync(options.file, "utf8")
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => promptSchema.parse(JSON.parse(line)))
    .filter(({ half }) => half === (options.half ?? half));
  const answers: { prompt: Prompt; packet: Packet }[] = [];
  for (const [repo, own] of groupBy(prompts, ({ repo }) => repo)) {
    answers.push(...(await briefPrompts(own, { clones: options.clones, repo })));
    process.stderr.write(`${answers.length} of ${prompts.length}: ${repo}\n`);
  }

  const halves = promptSchema.shape.half.options.filter((half) => prompts.some((each) => each.half === half));
  function count({ kind, holds }: Measure, half: Prompt["half"]): string {
    const results = answers
      .filter(({ prompt }) => prompt.kind === kind && prompt.half === half)
      .map(({ packet, prompt }) => holds(packet, prompt));
    return results.length > 0
      ? `${results.filter(Boolean).length} of ${results.length} (${percent(results)}%)`
      : "";
  }
  return table([
    ["", ...halves],
    ...MEASURES.map((measure) => [measure.name, ...halves.map((half) => count(measure, half))]),
  ]);
}

function briefPrompts(prompts: readonly Prompt[], source: { clones: string; repo: string }) {
  return inScratchFolder(async (scratch) => {
    const place = { repo: join(scratch, "repo"), home: join(scratch, "home") };
    const checkout = createCheckout(place.repo, source);
    const answers: { prompt: Prompt; packet: Packet }[] = [];
    for (const [commit, own] of groupBy(prompts, ({ commit }) => commit)) {
      checkout.switchTo(commit);
      const memory = await openMemory(place);
      for (const prompt of own) answers.push({ prompt, packet: await memory.brief(prompt.query) });
      await memory.close();
    }
    return answers;
  });
}
