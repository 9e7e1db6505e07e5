import { writeFileSync } from "node:fs";
import { isGromitError } from "@gromit/errors";
import { type Memory, openMemory } from "@gromit/memory";
import { git, inScratchFolder } from "../checkout.js";
import { formatDetails, formatSummary, type Outcome } from "./report.js";
import { sampleDefinitions } from "./sample.js";
import { createScorer, type ReportedUse } from "./score.js";
import { type Definition, formatSite, readTruth } from "./truth.js";

interface RefsOptions {
  readonly checkout: string;
  readonly truthFile: string;
  readonly sample: number;
  readonly seed: number;
  readonly details?: string;
}

export async function measureRefs(options: RefsOptions): Promise<string> {
  const { checkout, truthFile, details } = options;
  const truth = readTruth(truthFile);
  if (git(checkout, "rev-parse", "HEAD").trim() !== truth.commit) {
    throw new Error(`${truthFile} is for commit ${truth.commit}. Check that out in ${checkout}.`);
  }
  const scoreUses = createScorer(truth);

  const outcomes: Outcome[] = [];
  await inScratchFolder(async (home) => {
    const memory = await openMemory({ repo: checkout, home });
    try {
      for (const definition of sampleDefinitions(truth.definitions, options)) {
        const { uses, refusal } = await askForUses(memory, definition);
        outcomes.push({ definition, refusal, score: scoreUses(definition, uses) });
      }
    } finally {
      await memory.close();
    }
  });

  if (details) writeFileSync(details, formatDetails(outcomes, checkout));
  return formatSummary(outcomes);
}

async function askForUses(
  memory: Memory,
  definition: Definition,
): Promise<{ uses: readonly ReportedUse[]; refusal?: string }> {
  try {
    const { definitions } = await memory.refs(formatSite(definition));
    // An answer for another symbol, such as the one that encloses the line, is no answer.
    const named = definitions.filter(({ name }) => name === definition.name);
    if (named.length === 0) return { uses: [], refusal: "The answer has no definition of that name." };
    return { uses: named.flatMap(({ uses }) => uses) };
  } catch (error) {
    // Any other error is a bug, which a low score would hide.
    if (!isGromitError(error)) throw error;
    return { uses: [], refusal: error.message };
  }
}
