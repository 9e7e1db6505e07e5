import type { Callee, Definition } from "@gromit/fact/contract";
import { collectStems } from "@gromit/text/internal";
import type { ProjectView } from "../contract.js";

/** A longer handler does its own work. */
const MAX_HANDLER_LINES = 60;
/** Of the words in a name, how many the task must have. */
const MIN_SHARE = 0.6;

/** The function to which a route's handler leaves the work, known by having the task's words for a name. */
export async function findDelegate(
  view: ProjectView,
  { path, handler }: { path: string; handler: Definition },
  task: string,
): Promise<Callee | undefined> {
  if (handler.end_line - handler.start_line >= MAX_HANDLER_LINES) return undefined;
  const inTask = collectStems(task);
  const [callees = []] = (await view.callsOf?.([{ path, start_line: handler.start_line }])) ?? [];
  const [best, rival] = callees
    .filter((callee) => callee.certainty === "resolved" && /^(?:function|method)$/.test(callee.kind))
    .filter((callee) => view.file(callee.path)?.role === "source")
    .map((callee) => {
      const stems = [...collectStems(callee.name)];
      const shared = stems.filter((stem) => inTask.has(stem)).length;
      return { callee, shared, share: shared / stems.length };
    })
    .filter(({ share }) => share >= MIN_SHARE)
    .sort((left, right) => right.shared - left.shared);
  return best && best.shared !== rival?.shared ? best.callee : undefined;
}
