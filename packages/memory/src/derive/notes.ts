import type { StoredNote } from "@gromit/fact";
import { getShard, readOwnNotes, stampOwnNotes } from "@gromit/infer/internal/storage";
import { memoize } from "@gromit/text/internal";
import { getTeamFile } from "../team/session-team-file.js";
import type { Session, SessionDerivation, SessionSource } from "./context.js";

const stampNow = ({ worktree }: Session, shard: string) =>
  stampOwnNotes(worktree.parts.artifacts, worktree.cell, shard);
const openStamps = async (session: Session) => memoize((shard: string) => stampNow(session, shard));

/** One shard of the cell's own notes. */
export const ownNotes: SessionSource<readonly StoredNote[]> = {
  name: "own-notes",
  stamp: async (session, shard) => (await session.once(openStamps))(shard),
  read: ({ worktree }, shard) => readOwnNotes(worktree.parts.artifacts, worktree.cell, shard),
};

/** The team file's notes that belong in a shard. */
const teamNotes: SessionSource<readonly StoredNote[]> = {
  name: "team-notes",
  stamp: async (session) => (await getTeamFile(session)).notesStamp,
  async read(session, shard) {
    const { notesStamp, loadNotes } = await getTeamFile(session);
    return notesStamp === "" ? [] : (await loadNotes()).filter(({ id }) => getShard(id) === shard);
  },
};

/** One shard's notes, the team's among them, in the form that is searched. */
export const noteIndex: SessionDerivation<Uint8Array> = {
  name: "note-index",
  version: 1,
  inputs: [ownNotes, teamNotes],
  codec: { encode: (bytes) => bytes, decode: (bytes) => bytes },
  async derive({ context, key: shard, get, discard }) {
    const { encodeNoteIndex, mergeTeamNotes } = await import("@gromit/infer/internal/notes");
    const stamp = await ownNotes.stamp(context, shard);
    const own = await get(ownNotes, shard);
    // Another process wrote in between, so the stamp isn't that of what was read.
    if (stamp !== (await stampNow(context, shard))) discard();
    return encodeNoteIndex(mergeTeamNotes(own, await get(teamNotes, shard)));
  },
};
