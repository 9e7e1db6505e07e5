import { join } from "node:path";
import { withLock } from "@gromit/artifact/internal";
import { createSharedEntryError, describeStillShared } from "@gromit/doctrine/internal";
import { GromitError } from "@gromit/errors";
import { type Citation, type Note, parseCitation, type StoredNote } from "@gromit/fact/internal";
import { findFactById } from "@gromit/infer/internal";
import { assertNoteFits, draftNote, keepNoteOnce, recallNotes } from "@gromit/infer/internal/notes";
import { updateOwnNote } from "@gromit/infer/internal/storage";
import { redactSecrets } from "@gromit/repo/internal";
import { normalizeLineEnds } from "@gromit/text/internal";
import type { Recalled, RecallOptions, Remembered, RememberOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import type { PathResolver } from "../queries/paths.js";
import { getTeamFile } from "../team/session-team-file.js";
import { createNoteTree, openNotes } from "./open-notes.js";

const DEFAULT_AUTHOR = "library";
const RECALL = { usual: 20, maxWordsLength: 10_000 };

type WithPaths<Options> = Options & { readonly paths: PathResolver };

export async function remember(
  session: Session,
  text: string,
  { cite = [], by = DEFAULT_AUTHOR, paths, exclude }: WithPaths<RememberOptions>,
): Promise<Remembered> {
  const { worktree, signal } = session;
  const typed = [cite].flat();
  const said = { content: normalizeLineEnds(text).trim(), author: by.trim() };
  assertNoteFits(said, typed.length);
  const citations = typed.map((each) => resolveCitation(each, session, paths));
  const excluded = citations.find(({ path }) => exclude?.(path));
  if (excluded) {
    throw new GromitError("FILE_UNREADABLE", `${excluded.path} may not be read.`, {
      remedy: "Cite another file.",
    });
  }

  const [content, author] = [redactSecrets(said.content), redactSecrets(said.author)];
  // A mark may be longer than the secret that it hides.
  assertNoteFits({ content, author }, typed.length);
  const draft = await draftNote(createNoteTree(session), { content, author, citations });
  await worktree.assertWritable();
  const save = (note: StoredNote) => updateNote(session, note.id, () => note);
  const keep = async () => keepNoteOnce(await openNotes(session), draft, save);
  // The store's own lock covers one shard's write. This one also covers the search of all for a rewording.
  const remembered = await withLock(join(worktree.cell.dir, ".lock-notes"), keep, { signal });

  if (content !== said.content)
    worktree.parts.warn({ code: "SECRET_REDACTED", message: "The note held a secret, which was left out." });
  const isShown = (note: Note) => !note.evidence.some(({ path }) => exclude?.(path));
  return { ...remembered, beside: remembered.beside.filter(isShown) };
}

function resolveCitation(typed: string | Citation, { snapshot }: Session, paths: PathResolver): Citation {
  // A file's own name may end as a line number does.
  const isWholePath = typeof typed === "string" && paths.findFile(typed, snapshot) !== undefined;
  const citation = typeof typed !== "string" ? typed : isWholePath ? { path: typed } : parseCitation(typed);
  const { path } = citation;
  const found = [path, path.replaceAll("\\", "/")].flatMap((each) => paths.findFile(each, snapshot) ?? [])[0];
  if (found) return { ...citation, path: found };

  if (paths.absolute(path).every((each) => paths.inRepo(each) === undefined)) {
    throw new GromitError("FILE_NOT_FOUND", `${path} can't be cited: it is outside the repository.`, {
      remedy: "A note can cite only its own project's files.",
    });
  }
  // This throws the usual error, unless it can pass over more line numbers.
  const file = paths.file(path, snapshot);
  throw new GromitError("INVALID_ARGUMENT", `The lines cited in ${file} can't be made out.`, {
    remedy: "Cite PATH, PATH:LINE or PATH:FIRST-LAST.",
  });
}

export async function recall(
  session: Session,
  words: string,
  { limit = RECALL.usual, exclude, paths }: WithPaths<RecallOptions>,
): Promise<Recalled> {
  if (!Number.isSafeInteger(limit) || limit < 1)
    throw new GromitError("INVALID_ARGUMENT", `${limit} is not a limit.`, {
      remedy: "Give a whole number from 1.",
    });
  if (words.length > RECALL.maxWordsLength) {
    throw new GromitError(
      "INVALID_ARGUMENT",
      `The words are over ${RECALL.maxWordsLength} characters long.`,
      {
        remedy: "Give a few that the note would have.",
      },
    );
  }
  // A bare word such as "build" may be a file's name by chance.
  const path =
    /^[^\s\0]{1,200}$/.test(words) && /[./]/.test(words)
      ? paths.findFile(words, session.snapshot)
      : undefined;
  const isShown = ({ evidence }: Note) => !evidence.some((cited) => exclude?.(cited.path));
  return recallNotes(await openNotes(session), { words, path, limit, isShown });
}

export async function forget(session: Session, id: string, { keepReviewed = false } = {}): Promise<Note> {
  const reviewer = await openNotes(session);
  const stored = findFactById(reviewer.index.readAll(), id, "note");
  if (keepReviewed && stored.decision) {
    throw new GromitError("CONFIRMATION_NEEDED", `A person has ${stored.decision} ${stored.id}.`, {
      remedy: "Only they can forget it. If it is wrong, remember what is right, citing the same lines.",
    });
  }
  const { note } = await reviewer.review(stored);
  const team = await getTeamFile(session);
  const isShared = team.notesStamp !== "" && (await team.loadNotes()).some((each) => each.id === note.id);
  await updateNote(session, note.id, (own) => {
    if (isShared && !own)
      throw createSharedEntryError(note.id, "`gromit facts reject` withholds it in this clone.");
    return undefined;
  });
  if (isShared) session.worktree.parts.warn(describeStillShared(note.id));
  return note;
}

/** Saying the same again keeps the first date. A team's note that is rejected gets a copy here, to hold that. */
export async function decideNote(
  session: Session,
  stored: StoredNote,
  decision: "accepted" | "rejected",
): Promise<void> {
  if (stored.decision === decision) return;
  await updateNote(session, stored.id, (own = stored) => ({
    ...own,
    decision,
    decided_at: new Date().toISOString(),
  }));
}

async function updateNote({ worktree }: Session, id: string, change: Parameters<typeof updateOwnNote>[2]) {
  await worktree.assertWritable();
  await updateOwnNote({ store: worktree.parts.artifacts, cell: worktree.cell }, id, change);
}
