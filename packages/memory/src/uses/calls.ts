import type { Callee } from "@gromit/fact";
import { listCallees } from "@gromit/graph/internal";
import type { Session } from "../derive/context.js";
import { withBindableCode } from "./bindable-code.js";

/** What each definition calls, in the order of the definitions. */
export function findCalls(
  session: Session,
  definitions: readonly Pick<Callee, "path" | "start_line">[],
): Promise<Callee[][]> {
  return withBindableCode(session, (code) => listCallees(code, definitions));
}
