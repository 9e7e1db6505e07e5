import { type ErrorCode, isGromitError, withRemedy } from "@gromit/errors/internal";
import { listSome, plural } from "@gromit/text/internal";
import { checkInference } from "../check-inference.js";
import type { InferenceSummary, RunPassOptions, TokenUse } from "../contract.js";
import { getInferrerName, type PassPlan, planPass } from "./plan-pass.js";
import { forgetOtherModules, storeAnswer } from "./store-answers.js";

/** After one of these, the next module would fare no better. */
const PASS_ENDING_ERRORS: readonly ErrorCode[] = [
  "MODEL_NOT_CONFIGURED",
  "MODEL_KEY_REFUSED",
  "MODEL_RATE_LIMITED",
  "MODEL_UNAVAILABLE",
  "SETTINGS_INVALID",
  "WORKSPACE_UNWRITABLE",
];
/** These are faults of the store, not of the inferrer. */
const STORE_ERRORS: readonly ErrorCode[] = [
  "CACHE_DAMAGED",
  "DATA_DAMAGED",
  "VERSION_TOO_NEW",
  "PROJECT_NOT_FOUND",
];
const MAX_FAILURES_IN_A_ROW = 3;

/** Asks about each module that needs it, and stores each answer as it comes. The inferrer's failure is a warning. */
export async function runPass(options: RunPassOptions): Promise<InferenceSummary> {
  const { store, observed, redact, signal, warn, onQuestion } = options;
  const source = getInferrerName(options.inferrer);
  const modules = { answered: 0, unchanged: 0, unanswered: 0 };
  const facts = { stored: 0, dropped: 0, repeated: 0 };
  const tokens = { input: 0, output: 0 };

  function addUsage(usage?: TokenUse): void {
    tokens.input += usage?.input ?? 0;
    tokens.output += usage?.output ?? 0;
  }

  function reportFailure(error: unknown, module: string): void {
    signal?.throwIfAborted();
    if (isGromitError(error, ...STORE_ERRORS)) throw error;
    // A reply that was of no use has still been paid for.
    addUsage(Object(error).usage);

    const place = module === "." ? "" : ` for ${module}`;
    warn?.({
      code: "INFERENCE_FAILED",
      message: `Inference by ${source} failed${place}, and earlier facts are kept: ${withRemedy(error)}`,
    });
  }

  function reportDropped(reasons: readonly string[]): void {
    if (reasons.length === 0) return;
    facts.dropped += reasons.length;
    warn?.({
      code: "FACT_DROPPED",
      message: `Dropped ${plural(reasons.length, "fact")} from ${source}: ${redact(listSome(reasons, 3))}`,
    });
  }

  let plan: PassPlan;
  try {
    // An answer that can't be stored isn't worth paying for.
    await store.assertWritable();
    plan = await planPass(options);
  } catch (error) {
    reportFailure(error, ".");
    return { inferrer: source, complete: false, modules, facts, tokens };
  }
  const { due, unchanged, readText } = plan;

  let failuresInARow = 0;
  for (const [done, question] of due.entries()) {
    signal?.throwIfAborted();
    onQuestion?.({ module: question.module, done, total: due.length, tokens: { ...tokens } });
    try {
      const { output, usage } = await question.ask();
      addUsage(usage);
      const checked = await checkInference(output, { observed, readText, source, redact });
      const storedCount = await storeAnswer({ question, facts: checked.facts, readText }, options);
      facts.stored += storedCount;
      facts.repeated += checked.facts.length - storedCount;
      reportDropped(checked.dropped);
      modules.answered++;
      failuresInARow = 0;
    } catch (error) {
      reportFailure(error, question.module);
      failuresInARow++;
      if (isGromitError(error, ...PASS_ENDING_ERRORS) || failuresInARow === MAX_FAILURES_IN_A_ROW) break;
    }
  }

  modules.unchanged = unchanged.length;
  modules.unanswered = due.length - modules.answered;
  const complete = modules.unanswered === 0;
  if (complete) await forgetOtherModules([...unchanged, ...due.map(({ module }) => module)], options);
  return { inferrer: source, complete, modules, facts, tokens };
}
