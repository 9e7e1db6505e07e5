import type { AgentEvent, Outcome, Session } from "@gromit/agent";
import { describeCall, describeFailure, describeOutcome, describeStep } from "@gromit/agent/internal";
import { PERMISSION_MODES } from "@gromit/agent/settings";
import { GromitError, getErrorMessage, isGromitError, type Warning } from "@gromit/errors/internal";
import { canAsk, collect, fromStart, print, refuseMistyped, tell, warn, wholeNumber } from "@gromit/terminal";
import { printable } from "@gromit/text/internal";
import { type Command, Option } from "commander";
import { describeSkills } from "../describe-skills.js";
import { openProject } from "../project.js";
import { type Flags, type Wired, wire } from "../wiring.js";
import { askOnce } from "./ask-once.js";
import { withPiped } from "./piped.js";
import { trustedSettings } from "./trust.js";

type Options = Flags & { readonly json?: boolean; readonly resume?: string | true };

export function addRunCommand(program: Command): void {
  program
    .argument("[prompt...]", "run once and print the answer; with none, open the terminal view")
    .option("--provider <name>", "use only this provider")
    .option("--model <name>", "use only this model")
    .option("--local", "use only models on this machine")
    .addOption(new Option("--permission <mode>", "what it may do unasked").choices(PERMISSION_MODES))
    .option("--allow <rule>", 'such as "bash(npm test *)"; may be repeated', collect)
    .option("--max-turns <count>", "for each prompt; defaults to 50", wholeNumber)
    .option("-r, --resume [id]", "go on with a saved session")
    .option("--incognito", "save no session, and update no score")
    .option("--mcp-config <json>", 'more MCP servers, as {"mcpServers": {…}}')
    .option("--json", "print each event as a line of JSON")
    .action((words, options, command) =>
      run(words, options, command).catch((error) => {
        if (options.json)
          printEvent({
            type: "error",
            code: isGromitError(error) ? error.code : null,
            message: getErrorMessage(error),
          });
        throw error;
      }),
    );
}

const printEvent = (event: object) => process.stdout.write(`${printable(JSON.stringify(event))}\n`);

/** Without what only a view needs: a result has the text that the model got, and the diff. */
function printAgentEvent(event: AgentEvent): void {
  if (event.type !== "output") printEvent({ ...event, fullText: undefined, edited: undefined });
}

async function run(words: string[], options: Options, command: Command): Promise<void> {
  refuseMistyped(command, words);
  // In `-r "go on"`, that is the prompt.
  const isPrompt = typeof options.resume === "string" && !/^[\da-f]+$/i.test(options.resume);
  const resume = isPrompt || options.resume;
  const typed = [...(isPrompt ? [options.resume] : []), ...words].join(" ");
  const isView = typed === "" && !options.json && process.stdin.isTTY && process.stdout.isTTY;

  const warnings = { to: warn };
  const project = await openProject(fromStart(command), (warning: Warning) => warnings.to(warning));
  const settings = await trustedSettings(project);
  const prompt = isView ? "" : await withPiped(typed);
  const wired = await wire(project, settings, options);
  try {
    const session =
      resume && !(isView && resume === true)
        ? await wired.sessions.get(resume === true ? undefined : resume)
        : undefined;
    if (!isView) return await runOnce(wired, { prompt, session, json: options.json });
    const { showView } = await import("../view/show-view.js");
    await showView(wired, { session, picks: resume === true, warnings });
  } finally {
    await wired.close();
  }
}

async function runOnce(
  wired: Wired,
  { prompt, session, json }: { prompt: string; session?: Session; json?: boolean },
): Promise<void> {
  if (prompt.trim() === "/skills")
    return print({ skills: wired.skills }, { json }, () => describeSkills(wired.skills));
  if (prompt.trim() === "" && !session)
    throw new GromitError("INVALID_ARGUMENT", "There is no prompt, and no terminal.", {
      remedy: "Give one as an argument, or on standard input.",
    });

  if (session && !json) tell(`Resuming ${session.id}: ${session.title}`);
  const agent = await wired.open({
    resume: session,
    ask: canAsk() && !json ? askOnce : undefined,
    onEvent: json ? printAgentEvent : tellProgress,
  });
  try {
    const outcome = await agent.send(prompt);
    if (!json) print(outcome, {}, ({ text }) => text);
    if (!json && describeOutcome(outcome)) tell(describeOutcome(outcome));
    if (!isSuccess(outcome)) process.exitCode = 1;
  } finally {
    await agent.close();
  }
}

/** A script may go on only if all that was to be changed was changed, and proved. */
function isSuccess({ stop, proof, refused }: Outcome): boolean {
  return stop === "done" && refused.length === 0 && (proof === null || proof === "passed");
}

function tellProgress(event: AgentEvent): void {
  const problem =
    event.type === "tool_result" && event.failed ? `  ${describeFailure(event.text)}` : undefined;
  const line =
    event.type === "tool_call" ? describeCall(event.name, event.input) : (problem ?? describeStep(event));
  if (line) tell(`${event.agent ? `[${event.agent}] ` : ""}${line}`);
}
