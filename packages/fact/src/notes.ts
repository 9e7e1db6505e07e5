import * as z from "zod";
import type { NoteAnchor, NoteCitation, StoredNote } from "./contract.js";
import { factId } from "./identity.js";

export const NOTE_LIMITS = { notes: 20_000, contentLength: 2000, authorLength: 80, citations: 10 };

// Schemas are slow to build, and most projects have no notes.
export const noteAnchorSchema: z.ZodType<NoteAnchor> = z.lazy(() => {
  const count = z.int().min(0);
  return z.object({
    hash: z.string(),
    file_hash: z.string(),
    length: count,
    copies: count,
    which: count,
    longest_line: z.string().optional(),
    twins: z.array(z.string()).optional(),
  });
});

export const storedNoteSchema: z.ZodType<StoredNote> = z.lazy(() => {
  const line = z.int().min(1).optional();
  const evidence = z.array(
    z.object({ path: z.string(), start_line: line, end_line: line, anchor: noteAnchorSchema.optional() }),
  );
  return z.object({
    id: z.string(),
    content: z.string(),
    author: z.string(),
    created_at: z.string(),
    evidence,
    former_evidence: evidence.optional(),
    decision: z.enum(["accepted", "rejected"]).optional(),
    decided_at: z.string().optional(),
  });
});

/** The same words about other lines are another note. */
export function createNoteId(content: string, citations: readonly NoteCitation[]): string {
  const places = citations.map(({ path, start_line, anchor }) => [path, start_line, anchor?.hash]);
  return factId({ category: "inferred", kind: "note", content, source: JSON.stringify(places) });
}
