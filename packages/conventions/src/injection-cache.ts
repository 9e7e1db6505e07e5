import type { Injections } from "./contract.js";

/** Remembers, in memory, which rule files an agent has been given. */
export class InjectionCache implements Injections {
  readonly #seen = new Map<string, string>();

  /** How many files. */
  get size(): number {
    return this.#seen.size;
  }

  isSeen(path: string, hash: string): boolean {
    return this.#seen.get(path) === hash;
  }

  mark(path: string, hash: string): boolean {
    const isNew = !this.isSeen(path, hash);
    this.#seen.set(path, hash);
    return isNew;
  }

  clear(): void {
    this.#seen.clear();
  }
}
