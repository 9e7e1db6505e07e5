import { cite, type Fact } from "@gromit/fact";
import type { ReadText } from "./contract.js";

/** Whether every line that a fact cites still reads as it did when the fact was made. */
export async function isSupported(fact: Fact, readText: ReadText): Promise<boolean> {
  for (const evidence of fact.evidence) {
    if ((await cite(evidence, readText))?.hash !== evidence.hash) return false;
  }
  return true;
}
