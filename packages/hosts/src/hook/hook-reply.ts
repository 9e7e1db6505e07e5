import type { Injections } from "@gromit/conventions/contract";
import type { Host } from "../protocol/hosts.js";

/** Something to tell an agent once. */
export interface Piece {
  readonly path: string;
  readonly hash: string;
  readonly text: string;
}

const GAP = "\n\n";

/** The context for one event. It never outgrows the host's cap, and only what is in it is marked as seen. */
export class HookReply {
  readonly #host: Host;
  readonly #seen: Injections;
  text = "";

  constructor(host: Host, seen: Injections) {
    this.#host = host;
    this.#seen = seen;
  }

  fits(text: string): boolean {
    return this.#host.measure(this.#with(text)) <= this.#host.cap;
  }

  /** Adds text that needs no remembering, if there is room. */
  append(text: string): void {
    if (this.fits(text)) this.text = this.#with(text);
  }

  /** `heading` goes before it, and only with it. */
  add({ path, hash, text }: Piece, heading = ""): "added" | "seen" | "no-room" {
    if (this.#seen.isSeen(path, hash)) return "seen";
    const whole = heading ? heading + GAP + text : text;
    if (!this.fits(whole)) return "no-room";
    if (!this.#seen.mark(path, hash)) return "seen";
    this.append(whole);
    return "added";
  }

  #with(text: string): string {
    return this.text === "" ? text : this.text + GAP + text;
  }
}
