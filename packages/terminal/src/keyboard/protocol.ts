import type { Key } from "./key.js";

export type FromKeyboard =
  | { readonly type: "key"; readonly key: Key }
  /** All that was typed before the keyboard was opened has been sent. */
  | { readonly type: "caught-up" };

/** `handled` answers a Ctrl-C. */
export type ToKeyboard = "handled" | "close";
