import { createHash } from "node:crypto";
import type { Fact } from "./contract.js";

/** A short hash of JSON data. The order of an object's keys doesn't matter. */
export function shortHash(value: unknown): string {
  const text = typeof value === "string" ? value : JSON.stringify(value, sortKeys);
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}

export function factId(fact: Pick<Fact, "category" | "kind" | "content" | "source">): string {
  return `f-${shortHash([fact.category, fact.kind, fact.content, fact.source]).slice(0, 12)}`;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}
