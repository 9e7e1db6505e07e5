import * as z from "zod";
import type { Artifacts } from "./contract.js";
import { categorySchema, getDataSchemas, roleSchema } from "./schemas.js";

const sourced = () => ({ fact_id: z.string(), category: categorySchema, source: z.string() });
const statement = () => z.object({ summary: z.string(), paths: z.array(z.string()), ...sourced() });

function derived<T>(name: string, createSchema: () => z.ZodType<T>) {
  const schema: z.ZodType<T> = z.lazy(createSchema);
  return { name, version: 1, schema, rebuildable: true };
}

/** The five artifacts, in the form that an artifact store takes. */
export const ARTIFACTS: { readonly [Name in keyof Artifacts]: ReturnType<typeof derived<Artifacts[Name]>> } =
  {
    architecture: derived("architecture", () =>
      z.object({
        overview: z.array(statement()),
        modules: z.array(getDataSchemas().module.extend(sourced())),
        dependencies: z.array(getDataSchemas().dependency.extend(sourced())),
        components: z.array(getDataSchemas().component.extend(statement().shape)),
        notes: z.array(statement()),
      }),
    ),
    sourcemap: derived("sourcemap", () =>
      z.object({
        directories: z.array(getDataSchemas().directory.extend(statement().shape)),
        entries: z.array(
          z.object({
            path: z.string(),
            language: z.string(),
            role: roleSchema,
            lines: z.number(),
            modified: z.string().nullable(),
            skipped: z.string().optional(),
          }),
        ),
      }),
    ),
    validation: derived("validation", () =>
      z.object({
        commands: z.array(
          getDataSchemas()
            .command.omit({ rank: true })
            .extend({ primary: z.boolean(), scope: z.array(z.string()).optional(), ...sourced() }),
        ),
      }),
    ),
    glossary: derived("glossary", () =>
      z.object({ terms: z.array(getDataSchemas().term.extend(sourced())) }),
    ),
    risks: derived("risks", () =>
      z.object({ risks: z.array(statement()), invariants: z.array(statement()) }),
    ),
  };
