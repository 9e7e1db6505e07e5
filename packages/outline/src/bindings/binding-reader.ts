import type { Bindings, BindingsView, Definition, Dialect } from "@gromit/fact/internal";

export interface BindingReader {
  readonly dialect: Dialect;
  /** Fails if the text is too broken or too deeply nested. */
  read(text: string, path: string): Bindings | Promise<Bindings>;
  /** For a reader that can read just the parts that are asked about. What it gives isn't worth storing. */
  open?(text: string, outline: readonly Definition[]): BindingsView;
}
