import type { Link } from "@gromit/fact/contract";
import { findLinks } from "@gromit/graph/internal";
import type { Session } from "../derive/context.js";
import { withBindableCode } from "./bindable-code.js";

/** What a framework joins to a whole file. */
export function findFileLinks(session: Session, path: string): Promise<Link[]> {
  return withBindableCode(session, (code) => findLinks(code, { path }));
}
