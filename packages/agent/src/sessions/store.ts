import { randomBytes } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Collection, CollectionStore } from "@gromit/artifact/contract";
import { GromitError, type Warn } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell/contract";
import { compareText, listSome } from "@gromit/text/internal";
import { openCopiesInFolder } from "../checkpoints/copies.js";
import type { Session, SessionStore } from "../contract.js";
import { sessionSchema } from "./schema.js";

const SESSIONS: Collection<Session> = {
  folder: "sessions",
  version: 1,
  checksum: true,
  schema: sessionSchema,
};
const getSessionKey = (name: string) => ({ ...SESSIONS, name });
const newId = () => randomBytes(4).toString("hex");

export function newSession(): Session {
  const usage = { input: 0, cached: 0, output: 0 };
  return {
    id: newId(),
    title: "",
    updated_at: "",
    revision: 0,
    task: "",
    messages: [],
    files: [],
    unproven: [],
    usage,
  };
}

/** Keeps sessions as files in a project's cell: all of them, or else the newest `maxKeep`. */
export function createSessionStore(options: {
  cell: Cell;
  artifacts: CollectionStore;
  maxKeep?: number;
  warn?: Warn;
}): SessionStore {
  const { cell, artifacts, maxKeep, warn } = options;
  const locateCopies = (name: string) => join(cell.dir, "checkpoints", name);
  const ids = () => artifacts.names(cell, SESSIONS);

  /** One that can't be read is left out, and so is never pruned. */
  async function list(complain = warn): Promise<Session[]> {
    const all = await artifacts.readAll(cell, SESSIONS, complain);
    return all.sort((left, right) => compareText(right.updated_at, left.updated_at));
  }

  async function save(session: Session): Promise<Session> {
    const next = { ...session, revision: session.revision + 1, updated_at: new Date().toISOString() };
    const saved = await artifacts.update(cell, getSessionKey(session.id), (old) =>
      old && old.revision !== session.revision ? old : next,
    );
    if (saved !== next) return save({ ...session, id: newId(), revision: 0 });
    const isNew = session.revision === 0;
    if (isNew) await removeOldest(session.id);
    return next;
  }

  async function removeOldest(newestId: string): Promise<void> {
    if (maxKeep === undefined || (await ids()).length <= maxKeep) return;
    const all = await list(() => {});
    const oldest = all.filter(({ id }) => id !== newestId).slice(maxKeep - 1);
    const usedCopies = new Set(all.filter((each) => !oldest.includes(each)).map(({ copies }) => copies));
    for (const { id, copies } of oldest) {
      await artifacts.remove(cell, getSessionKey(id));
      if (copies && !usedCopies.has(copies)) await rm(locateCopies(copies), { recursive: true, force: true });
    }
  }

  return {
    list: () => list(),
    save,
    openCopies: (name) => openCopiesInFolder(locateCopies(name)),
    async get(start) {
      const known = start === undefined ? (await list()).map(({ id }) => id) : await ids();
      const [id, other] =
        start === undefined
          ? known.slice(0, 1)
          : known.filter((each) => each.startsWith(start.toLowerCase()));
      const session = id && !other ? await artifacts.read(cell, getSessionKey(id)) : undefined;
      if (session) return session;
      throw new GromitError(
        "SESSION_NOT_FOUND",
        start ? `There is no single session "${start}".` : "This project has no session.",
        {
          remedy: known.length > 0 ? `Use one of ${listSome(known, 5)}.` : "Start one without --resume.",
        },
      );
    },
  };
}
