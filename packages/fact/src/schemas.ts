// Schemas are slow to build, and a query that derives nothing needs none of these, so each waits for its first use.
import * as z from "zod";
import type { Fact, FactData, FactDraft } from "./contract.js";

const line = () => z.int().min(1);
const globs = () => z.array(z.string()).optional();
const count = () => z.int().min(0);
const words = () => z.string().trim().min(1);

export const categorySchema = z.enum(["declared", "observed", "inferred"]);
export const roleSchema = z.enum([
  "source",
  "test",
  "docs",
  "example",
  "config",
  "data",
  "generated",
  "vendored",
]);

let dataSchemas: ReturnType<typeof createDataSchemas> | undefined;
export const getDataSchemas = () => (dataSchemas ??= createDataSchemas());

const createDataSchemas = () =>
  ({
    package: z.object({ name: z.string(), path: z.string(), description: z.string() }),
    language: z.object({ name: z.string() }),
    directory: z.object({ path: z.string(), role: roleSchema, language: z.string(), files: count() }),
    module: z.object({
      name: z.string(),
      path: z.string(),
      language: z.string(),
      description: z.string(),
      role: roleSchema,
      files: count(),
      key_files: z.array(z.string()),
      folders: z.array(z.string()),
    }),
    dependency: z.object({ from: z.string(), to: z.string(), imports: count() }),
    component: z.object({ name: z.string(), kind: z.string(), path: z.string() }),
    command: z.object({
      name: z.string(),
      kind: z.enum(["test", "lint", "build"]),
      run: z.string().min(1),
      cwd: z.string(),
      rank: z.number(),
      languages: z.array(z.string()).optional(),
      rewrites: z.boolean().optional(),
      partial: z.boolean().optional(),
      default: z.boolean().optional(),
      selects: globs(),
      filters: z.boolean().optional(),
      is_slow: z.boolean().optional(),
      runs_more: z.boolean().optional(),
      sets_up: z.boolean().optional(),
      narrow: z
        .object({
          runner: z.string(),
          prefix: z.string(),
          suffix: z.string().optional(),
          cwd: z.string().optional(),
          include: globs(),
          exclude: globs(),
          suites: z.array(z.object({ include: globs(), exclude: globs() })).optional(),
        })
        .optional(),
    }),
    term: z.object({ term: words(), definition: words() }),
  }) satisfies { [Kind in keyof FactData]: z.ZodType<FactData[Kind]> };

export const factSchema: z.ZodType<Fact> = z.lazy(() =>
  z.object({
    id: words(),
    category: categorySchema,
    kind: words(),
    content: words(),
    source: z.string(),
    timestamp: z.string(),
    evidence: z.array(z.object({ path: z.string(), start_line: line(), end_line: line(), hash: z.string() })),
    data: z.record(z.string(), z.unknown()).optional(),
  }),
);

const citation = () =>
  z
    .looseObject({
      path: z.string().transform((path) => path.replace(/^\.\//, "")),
      start_line: line().optional(),
      end_line: line().optional(),
    })
    // With its lines under another name, it would cite the whole file.
    .refine(
      (cited) =>
        cited.start_line ||
        !Object.keys(cited).some(
          (key) => /^(?:start|start_?line|lines?)$/i.test(key) && key !== "start_line",
        ),
      "its lines go under start_line and end_line",
    );

export const draftSchema: z.ZodType<FactDraft> = z.lazy(() =>
  z.object({
    kind: words().max(40),
    content: words().max(2000),
    evidence: z.array(citation()).min(1),
    source: z.string().optional(),
    data: z.record(z.string(), z.unknown()).optional(),
  }),
);

/** A fact's data, if it is of this kind and has that kind's shape. */
export function getFactData<Kind extends keyof FactData>(
  fact: Pick<FactDraft, "kind" | "data">,
  kind: Kind,
): FactData[Kind] | undefined {
  if (fact.kind !== kind) return undefined;
  return getDataSchemas()[kind].safeParse(fact.data).data as FactData[Kind] | undefined;
}
