import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Injections } from "@gromit/conventions/contract";
import { hasErrno } from "@gromit/errors/internal";
import { shortHash } from "@gromit/fact/internal/plain";
import type { HookEvent } from "../protocol/read-event.js";

const KEPT_MS = 14 * 24 * 60 * 60 * 1000;

/**
 * What one agent has been given, as an empty file for each thing. Creating a file either succeeds
 * or finds it there, so hooks that run side by side need no lock and never wait.
 */
export class StoredInjections implements Injections {
  readonly #folder: string;
  /** Why something couldn't be marked. It is then delivered anyway, and may come twice. */
  fault: unknown;

  constructor(hostsFolder: string, { host, session, agent }: Pick<HookEvent, "host" | "session" | "agent">) {
    // An id is hashed, since it may hold anything.
    this.#folder = join(hostsFolder, "sessions", `${host}-${shortHash([session, agent ?? ""])}`);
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

  clear(): void {
    if (existsSync(this.#folder)) rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }

  #fileFor(path: string, hash: string): string {
    return join(this.#folder, shortHash(`${path}\0${hash}`));
  }
}

/** Removes the state of sessions, and the guides, that have had nothing new for two weeks. */
export function prune(hostsFolder: string): void {
  for (const folder of ["sessions", "guides"].map((name) => join(hostsFolder, name))) {
    for (const path of (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name))) {
      const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - changed > KEPT_MS) rmSync(path, { recursive: true, force: true });
    }
  }
}
