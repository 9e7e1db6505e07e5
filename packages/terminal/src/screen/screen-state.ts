import { Dialogs } from "./dialogs.js";

/** What a view draws from. Whoever changes it calls `changed`. */
export class ScreenState {
  readonly dialogs = new Dialogs(() => this.changed());
  readonly #listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  changed(): void {
    for (const listener of this.#listeners) listener();
  }
}
