import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Injections } from "@gromit/conventions/contract";
import { hasErrno } from "@gromit/errors/internal";
import { shortHash } from "@gromit/fact/internal/plain";
import type { HookEvent } from "../protocol/read-event.js";

const KEPT_MS = 14 * 24 * 60 * 60 * 1000;

/**
 * What one agent has been given, as an empty file for each thing, and lists of what else must be kept. Creating a file either succeeds
 * or finds it there, so hooks that run side by side need no lock and never wait.
 */
export class StoredInjections implements Injections {
  readonly #folder: string;
  /** Why something couldn't be marked. It is then delivered anyway, and may come twice. */
  fault: unknown;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get size(): number {
    return existsSync(this.#folder) ? readdirSync(this.#folder).length : 0;
  }

  isSeen(path: string, hash: string): boolean {
    return existsSync(this.#fileFor(path, hash));
  }

  /** When it was marked, if it is. */
  timeOf(path: string, hash: string): number | undefined {
    return this.isSeen(path, hash)
      ? statSync(this.#fileFor(path, hash), { throwIfNoEntry: false })?.mtimeMs
      : undefined;
  }

  mark(path: string, hash: string): boolean {
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(this.#fileFor(path, hash), "", { flag: "wx" });
    } catch (error) {
      if (hasErrno(error, "EEXIST") && this.isSeen(path, hash)) return false;
      this.fault = error;
    }
    return true;
  }

  /** Adds to a named list. One short write at the end of a file is whole, whoever else is writing. */
  append(list: string, entry: unknown): void {
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      appendFileSync(join(this.#folder, list), `${JSON.stringify(entry)}\n`);
    } catch (error) {
      this.fault = error;
    }
  }

  read<Entry>(list: string): Entry[] {
    const file = join(this.#folder, list);
    return existsSync(file)
      ? readFileSync(file, "utf8")
          .split("\n")
          .slice(0, -1)
          .map((line) => JSON.parse(line))
      : [];
  }

  /** Reads a list and empties it. */
  take<Entry>(list: string): Entry[] {
    const entries = this.read<Entry>(list);
    if (entries.length > 0) rmSync(join(this.#folder, list), { force: true });
    return entries;
  }

  clear(): void {
    if (existsSync(this.#folder)) rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }

  #fileFor(path: string, hash: string): string {
    return join(this.#folder, shortHash(`${path}\0${hash}`));
  }
}

/** The folder of what one agent's context holds, which a compaction empties. An id is hashed, since it may hold anything. */
export function nameContext({ host, session, agent }: Pick<HookEvent, "host" | "session" | "agent">): string {
  return `${host}-${shortHash([session, agent ?? ""])}`;
}

/** The folder of what holds for a whole session, its sub-agents and its compactions. */
export function nameSession({ host, session }: Pick<HookEvent, "host" | "session">): string {
  return `${host}-${shortHash(session)}-session`;
}

export function openState(hostsFolder: string, name: string): StoredInjections {
  return new StoredInjections(join(hostsFolder, "sessions", name));
}

/** Removes the state of sessions, and the guides and calls, that have had nothing new for two weeks. */
export function prune(hostsFolder: string): void {
  for (const folder of ["sessions", "guides", "calls"].map((name) => join(hostsFolder, name))) {
    for (const path of (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name))) {
      const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - changed > KEPT_MS) rmSync(path, { recursive: true, force: true });
    }
  }
}
