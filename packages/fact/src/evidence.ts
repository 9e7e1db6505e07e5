import { describeIssues } from "@gromit/errors";
import { joinLines, splitLines } from "@gromit/text";
import type { Category, Citation, Evidence, Fact, FactData } from "./contract.js";
import { factId, hashOf } from "./identity.js";
import { dataSchemas, draftSchema } from "./schemas.js";

type ReadText = (path: string) => Promise<string | undefined>;

/** Thousands of facts in a row may cite one file. */
let lastCited = { text: "", lines: [] as string[] };

/** Hashes the cited lines. Undefined when the file or the lines don't exist. */
export async function cite(citation: Citation, readText: ReadText): Promise<Evidence | undefined> {
  const text = await readText(citation.path);
  if (text === undefined) return undefined;
  const lines = text === lastCited.text ? lastCited.lines : splitLines(text);
  lastCited = { text, lines };
  // An empty file, such as `__init__.py`, can be evidence too.
  const lastLine = Math.max(1, lines.length);
  const { path, start_line = 1, end_line = citation.start_line ?? lastLine } = citation;
  if (start_line > end_line || end_line > lastLine) return undefined;
  return { path, start_line, end_line, hash: hashOf(joinLines(lines, start_line, end_line)) };
}

/** Makes a fact of an untrusted draft, or says why it can't be one. */
export async function factFromDraft(
  input: unknown,
  { category, timestamp, readText }: { category: Category; timestamp: string; readText: ReadText },
): Promise<{ fact: Fact } | { problem: string }> {
  const parsed = draftSchema.safeParse(input);
  if (!parsed.success) return { problem: describeIssues(parsed.error.issues) };
  const { kind, content, data } = parsed.data;

  if (Object.hasOwn(dataSchemas, kind)) {
    const checked = dataSchemas[kind as keyof FactData].safeParse(data ?? {});
    if (!checked.success) return { problem: `data.${describeIssues(checked.error.issues)}` };
  }

  const evidence: Evidence[] = [];
  for (const citation of parsed.data.evidence) {
    const found = await cite(citation, readText);
    if (!found)
      return { problem: `it cites a file or lines that don't exist or may not be read, in ${citation.path}` };
    evidence.push(found);
  }

  const said = { category, kind, content, source: parsed.data.source ?? evidence[0]?.path ?? "" };
  return { fact: { id: factId(said), ...said, timestamp, evidence, ...(data && { data }) } };
}
