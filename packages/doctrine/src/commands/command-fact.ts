import type { Fact } from "@gromit/fact/contract";
import type { DeclaredCommand } from "../contract.js";

const VERBS = { test: "Test with", lint: "Lint with", build: "Build with", hidden: "Never offer" };

/** A declared command as it is listed among the facts. */
export function convertToFact({ id, kind, run, cwd, scope, source }: DeclaredCommand): Fact {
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
