import { type ErrorCode, isGromitError, type Warn, withRemedy } from "@gromit/errors";
import { checkInference, type Inferrer, type TokenUse } from "@gromit/infer";
import { redactSecrets } from "@gromit/repo";
import { listSome, plural } from "@gromit/text";
import type { InferenceSummary, InspectOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import { createKeeper } from "./keep.js";
import { nameOfInferrer, type PlanOptions, planInference } from "./plan.js";

/** After one of these, the next module would fare no better. */
const HOPELESS: readonly ErrorCode[] = [
  "MODEL_NOT_CONFIGURED",
  "MODEL_KEY_REFUSED",
  "MODEL_RATE_LIMITED",
  "MODEL_UNAVAILABLE",
  "SETTINGS_INVALID",
  "WORKSPACE_UNWRITABLE",
];
/** These are faults of memory, not of the inferrer. */
const OURS: readonly ErrorCode[] = ["CACHE_DAMAGED", "DATA_DAMAGED", "VERSION_TOO_NEW", "PROJECT_NOT_FOUND"];
const MAX_FAILURES_IN_A_ROW = 3;

/** Asks about each module that needs it, and stores each answer as it comes. A failure is a warning. */
export async function runInference(
  session: Session,
  inferrer: Inferrer,
  options: PlanOptions & Pick<InspectOptions, "onQuestion"> & { warn: Warn },
): Promise<InferenceSummary> {
  const { observed, beliefs: known, warn, onQuestion } = options;
  const source = nameOfInferrer(inferrer);
  const modules = { answered: 0, unchanged: 0, unanswered: 0 };
  const facts = { stored: 0, dropped: 0, repeated: 0 };
  const tokens = { input: 0, output: 0 };
  const summary = (complete: boolean) => ({ inferrer: source, complete, modules, facts, tokens });

  function count(usage?: TokenUse): void {
    tokens.input += usage?.input ?? 0;
    tokens.output += usage?.output ?? 0;
  }

  function report(error: unknown, module = "."): undefined {
    session.signal?.throwIfAborted();
    if (isGromitError(error, ...OURS)) throw error;
    // A reply that was of no use has still been paid for.
    count(Object(error).usage);

    const place = module === "." ? "" : ` for ${module}`;
    warn({
      code: "INFERENCE_FAILED",
      message: `Inference by ${source} failed${place}, and earlier facts are kept: ${withRemedy(error)}`,
    });
  }

  // An answer that can't be stored isn't worth paying for.
  const plan = await session.worktree
    .assertWritable()
    .then(() => planInference(session, inferrer, options))
    .catch(report);
  if (!plan) return summary(false);
  const { due, unchanged, readText } = plan;
  const keeper = createKeeper(session, { inferrer, known, readText });

  let failures = 0;
  for (const [done, question] of due.entries()) {
    session.signal?.throwIfAborted();
    const { module } = question;
    onQuestion?.({ module, done, total: due.length, tokens: { ...tokens } });
    try {
      const { output, usage } = await question.ask();
      count(usage);
      const checked = await checkInference(output, { observed, readText, source, redact: redactSecrets });
      const stored = await keeper.keep(question, checked.facts);
      facts.stored += stored;
      facts.repeated += checked.facts.length - stored;
      facts.dropped += checked.dropped.length;
      if (checked.dropped.length > 0) {
        const dropped = `${plural(checked.dropped.length, "fact")} from ${source}`;
        warn({
          code: "FACT_DROPPED",
          message: `Dropped ${dropped}: ${redactSecrets(listSome(checked.dropped, 3))}`,
        });
      }
      modules.answered++;
      failures = 0;
    } catch (error) {
      report(error, module);
      if (isGromitError(error, ...HOPELESS) || ++failures === MAX_FAILURES_IN_A_ROW) break;
    }
  }

  modules.unchanged = unchanged.length;
  modules.unanswered = due.length - modules.answered;
  if (modules.unanswered === 0) await keeper.keepOnly([...unchanged, ...due.map(({ module }) => module)]);
  return summary(modules.unanswered === 0);
}
