/** A key by its name, such as `enter`, `up` or `ctrl-a`. Only `typed` and `pasted` have `text`. */
export interface Key {
  readonly name: string;
  /** Held with a key that has a meaning of its own, such as `left`. A view with no use for it can go by the name. */
  readonly modifier?: "shift" | "alt" | "ctrl";
  readonly text?: string;
}

/** The name with its modifier, such as `alt-enter`. */
export function nameChord({ name, modifier }: Key): string {
  return modifier ? `${modifier}-${name}` : name;
}
