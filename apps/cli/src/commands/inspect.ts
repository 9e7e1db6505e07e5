import type { InferencePreview, InferenceProgress, InferenceSummary, Inspection } from "@gromit/memory";
import { jsonOption, print, tell } from "@gromit/terminal";
import { plural } from "@gromit/text/internal";
import type { Command } from "commander";
import { openInferrer, withMemory } from "../wiring.js";

interface Options {
  force?: boolean;
  infer?: boolean;
  dryRun?: boolean;
  provider?: string;
  model?: string;
  json?: boolean;
}

export function addInspectCommand(project: Command): void {
  project
    .command("inspect [name]")
    .description("bring what is known up to date")
    .option("--force", "derive everything again; with --infer, also ask again")
    .option("--infer", "also send excerpts to a model, for summaries, terms, risks and invariants")
    .option(
      "--provider <name>",
      "with --infer: anthropic, openai, google, mistral, ollama, llamacpp or your own",
    )
    .option("--model <name>", "with --infer: the provider's name for a model")
    .option("--dry-run", "print what --infer would send, and send nothing")
    .addOption(jsonOption())
    .action(inspect);
}

async function inspect(project: string | undefined, options: Options, command: Command): Promise<void> {
  const { force, infer, dryRun, provider, model } = options;
  if (!infer && !dryRun && (provider ?? model) !== undefined)
    command.error("error: --provider and --model need --infer");
  const inferrer =
    infer || dryRun
      ? await openInferrer({ provider, model }).catch(async (error) => {
          await withMemory(command, { project }, (memory) => memory.inspect({ force }));
          throw error;
        })
      : undefined;

  await withMemory(command, { project, inferrer }, async (memory) => {
    if (dryRun) return print(await memory.previewInference({ force }), options, describePreview);
    const inspection = await memory.inspect({ force, onQuestion: (at) => tell(describeProgress(at)) });
    print(inspection, options, describeInspection);
    if (inspection.inference?.complete === false) process.exitCode = 1;
  });
}

function describeProgress({ module, done, total, tokens: { input, output } }: InferenceProgress): string {
  return `[${done + 1}/${total}] Asking about ${module}${input > 0 ? ` (${plural(input + output, "token")} so far)` : ""}`;
}

function describeInspection({ project, changed, files, facts, inference }: Inspection): string {
  const line = `${changed ? "Inspected" : "Nothing has changed in"} ${project}: ${plural(files, "file")}, ${plural(facts.length, "fact")}.`;
  return [line, ...(inference ? describeInference(inference) : [])].join("\n");
}

function describeInference({ inferrer, modules, facts, tokens }: InferenceSummary): string[] {
  const more = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map(([what, count]) => (count > 0 ? `, ${count} ${what}` : ""))
      .join("");
  const { unchanged, unanswered } = modules;
  return [
    `${inferrer} answered for ${plural(modules.answered, "module")}${more({ unchanged, unanswered })}.`,
    `${plural(facts.stored, "fact")} stored${more({ dropped: facts.dropped, "already decided on": facts.repeated })}. Tokens: ${tokens.input} in, ${tokens.output} out.`,
    ...(facts.stored === 0 && facts.dropped > 0 ? ["To ask again, add --force."] : []),
    ...(facts.stored > 0 ? ["Review them with `gromit facts list --category inferred`."] : []),
  ];
}

function describePreview({ inferrer, requests, unchanged }: InferencePreview): string {
  const formatTotalSize = (some: InferencePreview["requests"]) => {
    const total = (key: "bytes" | "tokens") => some.reduce((sum, request) => sum + request[key], 0);
    return `${plural(total("bytes"), "byte")}, about ${plural(total("tokens"), "token")}`;
  };
  const blocks = requests.flatMap((request, at) => [
    `===== Request ${at + 1} of ${requests.length}: ${request.module} (${formatTotalSize([request])})`,
    `----- System\n${request.system}`,
    `----- Prompt\n${request.prompt}`,
    `----- Schema of the answer\n${JSON.stringify(request.format)}\n`,
  ]);
  const spared =
    unchanged.length > 0 ? ` Unchanged, and not asked about: ${plural(unchanged.length, "module")}.` : "";
  return [
    ...blocks,
    `Nothing was sent. ${inferrer} would get ${plural(requests.length, "request")}: ${formatTotalSize(requests)}.${spared}`,
  ].join("\n");
}
