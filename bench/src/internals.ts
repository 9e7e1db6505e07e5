// The only file that reaches into the packages, for what no user needs: the ranker's weights, a search's parts, and parsers.
import { chunkFile } from "../../packages/contextpkt/src/code/chunks.js";
import type { Session } from "../../packages/memory/src/derive/context.js";
import { withSession } from "../../packages/memory/src/derive/session.js";
import { wireParts } from "../../packages/memory/src/parts.js";
import { attach } from "../../packages/memory/src/projects/attach.js";
import { openWorktree } from "../../packages/memory/src/worktree/worktree.js";
import { redactSecrets } from "../../packages/repo/src/secrets/redact.js";
import type { Signal } from "../../packages/search/src/contract.js";
import weights from "../../packages/search/src/rank/weights.json" with { type: "json" };

export { findTask } from "../../packages/contextpkt/src/spec/find-task.js";
export { parseSpec } from "../../packages/contextpkt/src/spec/parse-spec.js";
export { readWorkUnderWay } from "../../packages/memory/src/queries/work-under-way.js";
export { findCompanions } from "../../packages/memory/src/uses/companions.js";
export type { Signal };
export { chunkFile, redactSecrets };

export type Weights = Record<keyof typeof weights, Record<string, number>>;

/** From the built benchmark. */
export const WEIGHTS_FILE = new URL("../../packages/search/src/rank/weights.json", import.meta.url);

/** A signal that has no row in the weights' file is weighed by a rule. */
export function isFitted(signal: string): boolean {
  return Object.values(weights).some((model) => signal in model);
}

/** For this thread's searches from now on. */
export function useWeights(other: Weights): void {
  Object.assign(weights.files, other.files);
  Object.assign(weights.spans, other.spans);
  Object.assign(weights.companions, other.companions);
}

export async function inSession<T>(
  { repo, home }: { repo: string; home: string },
  use: (session: Session) => Promise<T>,
) {
  const parts = wireParts({ home });
  return withSession(openWorktree(parts, await attach(parts, repo)), use);
}
