import { paintReasoning } from "./format-event.js";

/** What Ctrl+O can show in full: an output, a diff, a prompt or reasoning. */
export interface Expandable {
  readonly title: string;
  /** Painted. They grow while it is under way. */
  readonly lines: readonly string[];
}

/** Reasoning that is still arriving. It is painted only when it is looked at. */
export class Reasoning implements Expandable {
  readonly title = "Reasoning";
  text = "";

  get lines(): readonly string[] {
    return paintReasoning(this.text);
  }
}

/** A call, with what it has printed. */
export interface Call extends Expandable {
  lines: readonly string[];
}
