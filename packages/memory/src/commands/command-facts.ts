import type { DeclaredCommand } from "@gromit/doctrine";
import type { Fact } from "@gromit/fact";
import type { KnownFacts } from "@gromit/infer/contract";
import { declaredCommands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { observedCommands } from "../derive/knowledge.js";
import { listHidden } from "./hidden-commands.js";

const VERBS = { test: "Test with", lint: "Lint with", build: "Build with", hidden: "Never offer" };

/** The declared commands as facts, and the observed ones that they hide. */
export async function loadCommandFacts({ run }: Session): Promise<Pick<KnownFacts, "commands" | "hiddenBy">> {
  const declared = await run.get(declaredCommands);
  const { commands: observed } = await run.get(observedCommands);
  return { commands: declared.map(convertToFact), hiddenBy: listHidden(declared, observed) };
}

function convertToFact({ id, kind, run, cwd, scope, source }: DeclaredCommand): Fact {
  const place = `${cwd === "." ? "" : ` in ${cwd}`}${scope.length > 0 ? `, for ${scope.join(", ")}` : ""}`;
  return {
    id,
    category: "declared",
    kind: "command",
    content: `${VERBS[kind]} \`${run}\`${place}`,
    source,
    timestamp: "",
    evidence: [],
    data: { kind, run, cwd, scope },
  };
}
