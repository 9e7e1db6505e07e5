import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GromitError, getErrorMessage, versionTooNew } from "@gromit/errors/internal";
import Database from "libsql";

const FORMAT_VERSION = 1;
/** SQLite waits on the calling thread, so it waits only this long at a time, and the event loop runs in between. */
const BUSY_TIMEOUT_MS = 50;

const SCHEMA = `CREATE TABLE IF NOT EXISTS artifacts (
  project TEXT NOT NULL,
  attached_at TEXT NOT NULL,
  key TEXT NOT NULL,
  data TEXT NOT NULL,
  PRIMARY KEY (project, attached_at, key)
)`;

export type Connection = Database.Database;

export function openConnection(path: string): Connection {
  if (path !== ":memory:") mkdirSync(dirname(path), { recursive: true });
  const connection = new Database(path);
  try {
    connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    const { user_version: version } = connection.prepare("PRAGMA user_version").get() as {
      user_version: number;
    };
    if (version > FORMAT_VERSION) throw versionTooNew(path, version, FORMAT_VERSION);
    // This SQLite can lose a commit to its write-ahead log. EXTRA also flushes the journal's removal.
    connection.exec("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA");
    if (version < FORMAT_VERSION)
      connection.exec(`BEGIN IMMEDIATE; ${SCHEMA}; PRAGMA user_version = ${FORMAT_VERSION}; COMMIT`);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Runs one step, again for as long as another process holds the file, and turns SQLite's errors into ours. */
export async function runStep<T>(
  step: () => T,
  { path, timeoutMs }: { path: string; timeoutMs: number },
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  while (true) {
    try {
      return step();
    } catch (error) {
      if (error instanceof GromitError) throw error;
      if (!hasCode(error, "SQLITE_BUSY") || Date.now() > deadline) throw explain(error, path);
      await sleep(Math.random() * BUSY_TIMEOUT_MS);
    }
  }
}

function explain(cause: unknown, path: string): GromitError {
  if (hasCode(cause, "SQLITE_BUSY")) {
    return new GromitError("LOCK_TIMEOUT", `Another process has held ${path} for too long.`, {
      remedy: "Wait for it to finish, or resume it if it is suspended.",
      cause,
    });
  }
  if (hasCode(cause, "SQLITE_CORRUPT") || hasCode(cause, "SQLITE_NOTADB")) {
    return new GromitError("DATA_DAMAGED", `${path} is damaged: ${getErrorMessage(cause)}`, {
      remedy: "Restore it from a backup, or move it away to start afresh. It was left as it is.",
      cause,
    });
  }
  return new GromitError("WORKSPACE_UNWRITABLE", `${path} can't be used: ${getErrorMessage(cause)}`, {
    remedy: "Check its folder's permissions and free space.",
    cause,
  });
}

/** A code may go on with a reason, as `SQLITE_BUSY_RECOVERY` does. */
const hasCode = (error: unknown, code: string) => String(Object(error).code).startsWith(code);
