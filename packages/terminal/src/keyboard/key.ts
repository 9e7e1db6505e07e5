/** A key by its name, such as `enter`, `up` or `ctrl-a`. Only `typed` and `pasted` have `text`. */
export interface Key {
  readonly name: string;
  readonly text?: string;
}
