import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import * as z from "zod";
import type { Doctrine, DoctrineStore } from "./contract.js";
import { ruleId } from "./rules.js";
import { findScopeLookalike, scopeProblem } from "./scope.js";

const createGlobSchema = () =>
  z.string().superRefine((value, context) => {
    const problem = scopeProblem(value);
    if (problem) context.addIssue({ code: "custom", message: problem });
  });

const KEYS = ["id", "summary", "scope", "overrides", "defines", "source", "created_at"];
const asList = (value: unknown) => (value ? [value].flat() : []);

/** A rule whose `Scope` was passed over would silently apply everywhere. */
function foldKeys(rule: unknown): unknown {
  if (typeof rule !== "object" || rule === null || Array.isArray(rule)) return rule;
  const folded = (key: string) =>
    KEYS.find((known) => known === key.toLowerCase() && !(known in rule)) ?? key;
  return Object.fromEntries(Object.entries(rule).map(([key, value]) => [folded(key), value]));
}

// People write this file by hand: only `summary` is needed, and keys that we don't know are kept.
const createRuleSchema = () =>
  z
    .looseObject({
      id: z.union([z.string().min(1), z.number().transform(String)]).optional(),
      summary: z.string().trim().min(1),
      scope: z.preprocess(asList, z.array(createGlobSchema())),
      overrides: z.preprocess(asList, z.array(z.string())).optional(),
      defines: z.preprocess((subject) => subject ?? "", z.string()).optional(),
      source: z.string().default("declared"),
      created_at: z.string().default(""),
    })
    .superRefine((rule, context) => {
      const stray = findScopeLookalike(rule);
      if (stray) context.addIssue({ code: "custom", message: `it has "${stray}". Call that "scope"` });
    });

const createDoctrineSchema = () =>
  z
    .looseObject({
      rules: z.array(z.preprocess(foldKeys, createRuleSchema())).nullable(),
      removed_ids: z.array(z.string()).optional(),
    })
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

/** It is slow to build, and many commands read no rules. */
export const doctrineSchema: z.ZodType<Doctrine> = z.lazy(createDoctrineSchema);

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
