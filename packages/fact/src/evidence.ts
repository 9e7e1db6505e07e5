import { describeIssues, type Warning } from "@gromit/errors/internal";
import { abbreviate, joinLines, listSome, memoizeLast, plural, splitLines } from "@gromit/text/internal";
import type { Category, Citation, Evidence, Fact, FactData } from "./contract.js";
import { factId, shortHash } from "./identity.js";
import { draftSchema, getDataSchemas } from "./schemas.js";

type ReadText = (path: string) => Promise<string | undefined>;
type Cite = (citation: Citation) => Promise<Evidence | undefined>;

/** Thousands of facts in a row may cite one file. */
const getLines = memoizeLast(splitLines);

/** Hashes the cited lines. Undefined when the file or the lines don't exist. */
export async function cite(citation: Citation, readText: ReadText): Promise<Evidence | undefined> {
  const text = await readText(citation.path);
  if (text === undefined) return undefined;
  const lines = getLines(text);
  // An empty file, such as `__init__.py`, can be evidence too.
  const lastLine = Math.max(1, lines.length);
  const { path, start_line = 1, end_line = citation.start_line ?? lastLine } = citation;
  if (start_line > end_line || end_line > lastLine) return undefined;
  return { path, start_line, end_line, hash: shortHash(joinLines(lines, start_line, end_line)) };
}

/** Makes a fact of an untrusted draft, or says why it can't be one. */
export async function factFromDraft(
  input: unknown,
  {
    category,
    timestamp,
    ...citing
  }: { category: Category; timestamp: string } & ({ readText: ReadText } | { cite: Cite }),
): Promise<{ fact: Fact } | { problem: string }> {
  const parsed = draftSchema.safeParse(input);
  if (!parsed.success) return { problem: describeIssues(parsed.error.issues) };
  const { kind, content, data } = parsed.data;

  const dataSchemas = getDataSchemas();
  if (Object.hasOwn(dataSchemas, kind)) {
    const checked = dataSchemas[kind as keyof FactData].safeParse(data ?? {});
    if (!checked.success) return { problem: `data.${describeIssues(checked.error.issues)}` };
  }

  const evidence: Evidence[] = [];
  for (const citation of parsed.data.evidence) {
    const found = await ("cite" in citing ? citing.cite(citation) : cite(citation, citing.readText));
    if (!found)
      return { problem: `it cites a file or lines that don't exist or may not be read, in ${citation.path}` };
    evidence.push(found);
  }

  const said = { category, kind, content, source: parsed.data.source ?? evidence[0]?.path ?? "" };
  return { fact: { id: factId(said), ...said, timestamp, evidence, ...(data && { data }) } };
}

/** Makes observed facts of an extractor's drafts, each once. Those that can't be facts cost one warning. */
export async function checkDrafts(
  drafts: readonly unknown[],
  { author, cite }: { author: string; cite: Cite },
): Promise<{ facts: Fact[]; warnings: Warning[] }> {
  const options = { category: "observed", timestamp: new Date().toISOString(), cite } as const;
  const facts = new Map<string, Fact>();
  const problems: string[] = [];
  for (const draft of drafts) {
    const made = await factFromDraft(draft, options);
    if ("problem" in made)
      problems.push(`"${abbreviate(String(Object(draft).content ?? ""), 40)}" (${made.problem})`);
    else if (!facts.has(made.fact.id)) facts.set(made.fact.id, made.fact);
  }
  const message = `Dropped ${plural(problems.length, "fact")} from "${author}": ${listSome([...new Set(problems)], 3)}`;
  return {
    facts: [...facts.values()],
    warnings: problems.length > 0 ? [{ code: "FACT_DROPPED", message }] : [],
  };
}
