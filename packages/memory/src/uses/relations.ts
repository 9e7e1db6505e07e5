import type { Callee, ChangedDefinition, Definition, Link } from "@gromit/fact";
import { findLinks, findUsesAtLines, listCallees } from "@gromit/graph/internal";
import type { Session } from "../derive/context.js";
import { withBindableCode } from "./bindable-code.js";

/** What each definition calls, in the order of the definitions. */
export function findCalls(
  session: Session,
  definitions: readonly Pick<Callee, "path" | "start_line">[],
): Promise<Callee[][]> {
  return withBindableCode(session, (code) => listCallees(code, definitions));
}

/** The definitions that start at some lines, with their uses and links. */
export function findUses(
  session: Session,
  definitions: readonly Pick<Callee, "path" | "start_line">[],
): Promise<ChangedDefinition[]> {
  return withBindableCode(session, (code) => findUsesAtLines(code, definitions));
}

/** What a framework joins to a definition, or to a whole file. */
export function findFrameworkLinks(session: Session, path: string, definition?: Definition): Promise<Link[]> {
  return withBindableCode(session, (code) => findLinks(code, { path, definition }));
}
