import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import * as z from "zod";
import type { Doctrine, DoctrineStore } from "./contract.js";
import { ruleId } from "./rules.js";
import { scopeProblem } from "./scope.js";

const glob = z.string().superRefine((value, context) => {
  const problem = scopeProblem(value);
  if (problem) context.addIssue({ code: "custom", message: problem });
});

// People write this file by hand: only `summary` is needed, and keys that we don't know are kept.
const storedRule = z.looseObject({
  id: z.union([z.string().min(1), z.number().transform(String)]).optional(),
  summary: z.string().trim().min(1),
  scope: z.preprocess((scope) => (scope ? [scope].flat() : []), z.array(glob)),
  source: z.string().default("declared"),
  created_at: z.string().default(""),
});

export const doctrineSchema: z.ZodType<Doctrine> = z
  .looseObject({ rules: z.array(storedRule).nullable() })
  .transform(({ rules, ...rest }) => {
    const stated = new Set(rules?.flatMap(({ id }) => id ?? []));
    const taken = new Set<string>();
    const identified = (rules ?? []).map(({ id, ...rule }) => {
      // A rule copied by hand repeats its id, and needs its own to be edited or removed.
      const unique = id !== undefined && !taken.has(id) ? id : ruleId(rule, new Set([...stated, ...taken]));
      taken.add(unique);
      return { id: unique, ...rule };
    });
    return { ...rest, rules: identified };
  });

const RULES: Artifact<Doctrine> = {
  name: "rules",
  folder: "doctrine",
  version: 1,
  assumeVersion: 1,
  schema: doctrineSchema,
};

export function createDoctrineStore({ artifacts }: { artifacts: ArtifactStore }): DoctrineStore {
  return {
    load: async (cell) => (await artifacts.read(cell, RULES)) ?? { rules: [] },
    save: (cell, doctrine) => artifacts.write(cell, RULES, doctrine),
    update: (cell, change) => artifacts.update(cell, RULES, (old) => change(old ?? { rules: [] })),
  };
}
