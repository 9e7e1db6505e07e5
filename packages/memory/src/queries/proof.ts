import { proveWork } from "@gromit/contextpkt/internal";
import type { Proof } from "../contract.js";
import type { Session } from "../derive/context.js";
import { createProjectView } from "./project-view.js";
import { withRelated } from "./work-under-way.js";

export async function proof(session: Session, paths: readonly string[]): Promise<Proof> {
  const { head: base, file, readText: readBefore } = session.snapshot;
  const files = [...new Set(paths)]
    .sort()
    .map((path) => ({ path, status: file(path) ? "modified" : "added" }) as const);
  return proveWork(
    await createProjectView(session, "task"),
    await withRelated(session, { base, files, readBefore }),
    { isOutputRead: true },
  );
}
