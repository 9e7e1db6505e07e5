import { convertToFact } from "@gromit/doctrine/internal";
import type { KnownFacts } from "@gromit/infer/contract";
import { listHidden } from "@gromit/proof/internal";
import { declaredCommands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { observedCommands } from "../derive/knowledge.js";

/** The declared commands as facts, and the observed ones that they hide. */
export async function loadCommandFacts({ run }: Session): Promise<Pick<KnownFacts, "commands" | "hiddenBy">> {
  const declared = await run.get(declaredCommands);
  const { commands: observed } = await run.get(observedCommands);
  return { commands: declared.map(convertToFact), hiddenBy: listHidden(declared, observed) };
}
