import { isGromitError } from "@gromit/errors";
import { type CompanionIndex, indexCompanions } from "@gromit/graph";
import type { Churn } from "@gromit/insights/internal";
import { compressedJsonCodec, jsonCodec } from "@gromit/provenance/engine";
import type { Commit } from "@gromit/repo";
import type { SessionDerivation } from "./context.js";
import { head, listing, text } from "./sources.js";

/** Newest first. Only the commits that are new are read from git. */
export const history: SessionDerivation<readonly Commit[]> = {
  name: "history",
  // Subjects are kept redacted, so raise this when redaction changes.
  version: 3,
  inputs: [head],
  codec: compressedJsonCodec(),
  async derive({ context: { worktree, signal }, get, previous, discard }) {
    const { warn } = worktree.parts;
    try {
      return await worktree.repo.history(await get(head), { known: previous(), signal, warn });
    } catch (error) {
      if (!isGromitError(error, "GIT_FAILED")) throw error;
      warn({ code: "HISTORY_UNREADABLE", message: `The history was left out: ${error.message}` });
      discard();
      return [];
    }
  },
};

/** The recent commits that say something about the files that they touch. */
export const churn: SessionDerivation<Churn> = {
  name: "churn",
  version: 1,
  inputs: [history, listing, text],
  codec: jsonCodec(),
  async derive({ get }) {
    const { findRecentChurn } = await import("@gromit/insights/internal");
    return findRecentChurn(await get(history), {
      files: await get(listing),
      readText: (path) => get(text, path),
    });
  },
};

/** The files that usually change with each. Every packet asks, and so needn't decode the commits. */
export const companions: SessionDerivation<CompanionIndex> = {
  name: "companions",
  version: 1,
  inputs: [churn],
  codec: jsonCodec(),
  derive: async ({ get }) => indexCompanions((await get(churn)).commits),
};
