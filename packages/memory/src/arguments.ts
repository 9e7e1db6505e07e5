// Plain JavaScript has no compiler to catch a mistake, which would otherwise be ignored, or fail far from its cause.
import { describeIssues, GromitError } from "@gromit/errors/internal";
import * as z from "zod";

/** A function's parameters by name, in order. Schemas are slow to build, and a command calls one function. */
type Signature = () => Readonly<Record<string, z.ZodType>>;

const text = z.string();
const texts = z.array(text);
const flag = z.boolean();
const callback = z.custom((value) => typeof value === "function", "expected a function");
const options = (shape: z.ZodRawShape = {}) => z.looseObject(shape).partial().optional();

const packet = () => ({
  budget: z.number(),
  files: texts,
  within: text,
  without: texts,
  exclude: callback,
  countTokens: callback,
  seen: z.array(z.object({ path: text, ranges: z.array(z.tuple([z.number(), z.number()])) })),
});
const rule = () =>
  z.looseObject({ summary: text, scope: z.union([text, texts]), overrides: texts, defines: text }).partial();

const citation = () =>
  z.object({
    path: text,
    start_line: z.int().min(1).optional(),
    end_line: z.int().min(1).optional(),
  });

export const OPENING: Signature = () => ({
  options: options({
    repo: text.min(1),
    project: text,
    home: text,
    countTokens: callback,
    languages: z.array(z.unknown()),
  }).refine(
    (given) =>
      (given?.repo ?? given?.project) !== undefined ||
      !(given?.path ?? given?.root ?? given?.cwd ?? given?.dir),
    'the repository goes under "repo"',
  ),
});

export const QUERIES = {
  brief: () => ({ task: text, options: options(packet()) }),
  briefChanged: () => ({ options: options({ ...packet(), base: text }) }),
  context: () => ({ level: text, options: options({ ...packet(), spec: text, task: text }) }),
  find: () => ({ task: text, options: options({ limit: z.number(), within: text, explain: flag }) }),
  show: () => ({ fileOrSymbol: text }),
  refs: () => ({ target: text, options: options({ within: text }) }),
  impact: () => ({ target: text, options: options({ depth: z.number() }) }),
  proof: () => ({ files: texts }),
  checkWork: () => ({ options: options({ only: callback, base: text }) }),
  checkDraft: () => ({ files: z.array(z.object({ path: text.min(1), text: text.nullable() })) }),
  remember: () => ({
    note: text,
    // A citation under another name would be dropped, and the note would never go stale.
    options: z
      .strictObject({
        cite: z.union([text, z.array(z.union([text, citation()]))]),
        by: text,
        exclude: callback,
        signal: z.unknown(),
      })
      .partial()
      .optional(),
  }),
  recall: () => ({ words: text.optional(), options: options({ limit: z.number(), exclude: callback }) }),
  forget: () => ({ id: text, options: options({ keepReviewed: flag }) }),
  countTokens: () => ({ text }),
  guide: () => ({ options: options({ short: flag }) }),
  report: () => ({ options: options({ output: text }) }),
  inspect: () => ({ options: options({ force: flag }) }),
  previewInference: () => ({ options: options({ force: flag }) }),
};

export const FACTS = {
  list: () => ({ filter: options({ category: text, kind: text, path: text, status: text }) }),
  why: () => ({ id: text }),
  accept: () => ({ id: text }),
  reject: () => ({ id: text }),
};

export const DOCTRINE = {
  add: () => ({ rule: rule().and(z.object({ summary: text })) }),
  edit: () => ({ id: text, change: rule() }),
  remove: () => ({ id: text }),
  replace: () => ({ basis: z.array(z.object({ id: text })), rules: z.unknown() }),
  export: () => ({ format: z.enum(["yaml", "json"]).optional() }),
  import: () => ({ text, options: options({ replace: flag, name: text }) }),
};

export const COMMANDS = {
  set: () => ({
    kind: z.enum(["test", "lint", "build"]),
    run: text,
    place: z
      .strictObject({ cwd: text, scope: z.union([text, texts]) })
      .partial()
      .optional(),
  }),
  hide: () => ({ run: text }),
  unset: () => ({ id: text }),
  recordRun: () => ({
    run: z.object({
      run: text,
      cwd: text,
      outcome: z.enum(["passed", "failed", "did_not_start"]),
      by: text.max(80),
    }),
  }),
};

export const PROJECTS = {
  attach: () => ({ path: text, options: options({ name: text }) }),
  detach: () => ({ name: text, options: options({ force: flag }) }),
};

export const EXTRACTORS = {
  add: () => ({ specifier: text }),
  remove: () => ({ name: text }),
  run: () => ({ specifier: text, options: options() }),
};

export function assertArguments(name: string, signature: Signature, args: readonly unknown[]): void {
  const shape = signature();
  const names = Object.keys(shape);
  const given = Object.fromEntries(names.map((key, at) => [key, args[at]]));
  const { error } = z.object(shape).safeParse(given, { jitless: true });
  if (!error) return;
  throw new GromitError("INVALID_ARGUMENT", `${name} was called wrongly: ${describeIssues(error.issues)}`, {
    remedy: `Call it as ${name}(${names.join(", ")}).`,
  });
}

/** The same object, but the listed methods reject an argument of the wrong type. */
export function checking<Api extends object>(signatures: { [Name in keyof Api]?: Signature }, api: Api): Api {
  const checked = Object.entries(signatures as Record<string, Signature>).map(([name, signature]) => [
    name,
    async (...args: unknown[]) => {
      assertArguments(name, signature, args);
      return Reflect.apply(Reflect.get(api, name) as () => unknown, api, args);
    },
  ]);
  return { ...api, ...Object.fromEntries(checked) };
}
