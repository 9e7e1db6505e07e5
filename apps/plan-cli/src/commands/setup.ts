import { GromitError } from "@gromit/errors";
import { askLine, canAsk, jsonOption, print, tell } from "@gromit/terminal";
import { splitShell } from "@gromit/text/internal";
import { loadProviderSettings, saveTable } from "@gromit/workspace/internal";
import type { Command } from "commander";
import { AGENTS } from "../backend.js";
import { loadPlanSettings, type PlanSettings, workspace } from "../settings.js";

type Choices = Partial<Record<"backend" | "command" | "model" | "draftModel" | "challengeModel", string>>;

export function addSetupCommand(program: Command): void {
  program
    .command("setup")
    .description("choose the backend and its models; with no option, it asks")
    .option("--backend <name>", "a provider, opencode, gromit-agent, or command")
    .option(
      "--command <template>",
      "an agent's command line, with {prompt}, {model}, {session} or {mcp_config}",
    )
    .option("--draft-model <name>", "for patches; --model is for the rest")
    .option("--challenge-model <name>", "for finding omissions")
    .addOption(jsonOption())
    .action(setUp);
}

async function setUp(own: Choices, command: Command): Promise<void> {
  const { PROVIDER_NAMES } = await import("@gromit/models/internal");
  const { endpoints = {} } = await loadProviderSettings(workspace());
  const known = [...new Set([...PROVIDER_NAMES, ...Object.keys(endpoints), ...Object.keys(AGENTS)])].map(
    (name) => name.toLowerCase(),
  );
  const old = await loadPlanSettings();
  const { provider, model, json } = command.optsWithGlobals();
  const given: Choices = { backend: provider, model: model || undefined, ...own };
  const isGiven = Object.values(given).some((value) => value !== undefined);
  const choices = isGiven || !canAsk() ? given : await askFor(known, old);

  const backend = (choices.backend || (choices.command ? "command" : old.backend) || "").toLowerCase();
  const kept =
    backend === old.backend
      ? old
      : { budget: old.budget, verify_timeout_seconds: old.verify_timeout_seconds };
  const chosen = {
    backend,
    model: choices.model,
    draft_model: choices.draftModel,
    challenge_model: choices.challengeModel,
    command: choices.command ? splitTemplate(choices.command) : undefined,
  };
  const stated = Object.entries(chosen).filter(([, value]) => value !== undefined);
  // An empty value takes a setting away.
  const plan = Object.fromEntries(
    Object.entries({ ...kept, ...Object.fromEntries(stated) }).filter(([, value]) => value),
  );
  if (!known.includes(backend))
    throw refuse(
      backend ? `"${backend}" is not a backend.` : "No backend is chosen.",
      `Give --backend with one of ${known.join(", ")}.`,
    );
  if (backend === "command" && !plan.command)
    throw refuse("That backend needs a command.", "Give it with --command.");

  await saveTable(workspace(), "plan", plan);
  print(
    { plan },
    { json },
    () => `The planner now uses ${backend}. That is saved in ${workspace().settingsFile}.`,
  );
}

async function askFor(known: readonly string[], old: PlanSettings): Promise<Choices> {
  tell(known.map((name, at) => `${at + 1}. ${name}`).join("\n"));
  const answer = await askLine(`Backend${old.backend ? ` [${old.backend}]` : ""}:`);
  const backend = known[Number(answer) - 1] ?? (answer || old.backend);
  if (!backend || !known.includes(backend.toLowerCase())) return { backend };
  const ask = async (what: string, now?: string, otherwise = "the same") =>
    (await askLine(`${what} [${(backend === old.backend && now) || otherwise}]:`)) || undefined;
  return {
    backend,
    command:
      backend === "command"
        ? await ask("Command", old.command?.join(" "), "such as: my-agent -p {prompt}")
        : undefined,
    model: await ask("Model", old.model, "its default"),
    draftModel: await ask("Model for patches", old.draft_model),
    challengeModel: await ask("Model for challenges", old.challenge_model),
  };
}

function splitTemplate(template: string): string[] {
  const [only, other] = splitShell(template);
  if (only && !other && !only.dynamic) return [...only.words];
  throw refuse(
    "The command is run without a shell, so it must be one plain command.",
    "Put anything more in a script.",
  );
}

const refuse = (message: string, remedy: string) => new GromitError("INVALID_ARGUMENT", message, { remedy });
