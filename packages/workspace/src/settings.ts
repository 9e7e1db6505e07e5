import { existsSync } from "node:fs";
import { lineOfTomlKey } from "@gromit/text/internal";
import * as z from "zod";
import type { ProviderSettings, Settings, WorkspaceRoot } from "./contract.js";
import { invalidSettings, readSettingsFile } from "./settings-file.js";

/** Node's own HTTP client gives up after this. */
const MAX_TIMEOUT_SECONDS = 300;

const createDefaults = () => ({ budget: {}, rules: { global: true }, extractors: [] });

// Unknown tables pass: they may belong to a newer Gromit that shares the file.
function createSettingsSchema() {
  const defaults = createDefaults();
  const budget = z.int().min(0).optional();
  return z.object({
    budget: z.strictObject({ project: budget, spec: budget, task: budget }).default(defaults.budget),
    rules: z.strictObject({ global: z.boolean().default(defaults.rules.global) }).default(defaults.rules),
    extractors: z
      .array(
        z.strictObject({
          name: z.string().min(1),
          kind: z.literal("language").optional(),
          path: z.string().min(1),
          hash: z.string().optional(),
          timeout_seconds: z.number().positive().max(3600).optional(),
        }),
      )
      .default(defaults.extractors),
  });
}

let builtSchema: z.ZodType<Settings> | undefined;
/** It is slow to build, and most users have no settings file. */
const getSettingsSchema = () => (builtSchema ??= createSettingsSchema());

export const settingsSchema: z.ZodType<Settings> = z.lazy(getSettingsSchema);

const byProvider = <T>(value: z.ZodType<T>) => z.record(z.string(), value).optional();
const createProviderSchema = () =>
  z.object({
    provider: z
      .strictObject({
        default: z.string().optional(),
        model: z.string().optional(),
        timeout_seconds: z.number().positive().max(MAX_TIMEOUT_SECONDS).optional(),
        api_keys: byProvider(z.string()),
        endpoints: byProvider(z.string()),
        context_sizes: byProvider(z.int().positive()),
      })
      .default({}),
  });

/** With no settings file, gives the defaults. */
export async function loadSettings({ settingsFile }: WorkspaceRoot): Promise<Settings> {
  if (!existsSync(settingsFile)) return createDefaults();
  return (await readSettings(settingsFile, getSettingsSchema())).value;
}

/** Read apart from the rest, so that a mistake here stops only what needs a model. */
export async function loadProviderSettings({ settingsFile }: WorkspaceRoot): Promise<ProviderSettings> {
  const { value, placeOf } = await readSettings(settingsFile, createProviderSchema());
  return { ...value.provider, locate: (...key) => `${settingsFile}: ${placeOf(["provider", ...key])}` };
}

const looseName = (name: string) => name.toLowerCase().replace(/[_-]|s$/g, "");

/** A tool's own tables of a settings file. A mistake names its file, line and key. */
export async function readSettings<T>(file: string, schema: z.ZodType<T>) {
  const { text, table } = readSettingsFile(file);
  const describePlace = (key: readonly PropertyKey[]) =>
    `line ${lineOfTomlKey(text, key) ?? 1}: ${key.map(String).join(".")}`;
  const known = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  for (const key of Object.keys(table)) {
    // Other tables pass, so a near miss would silently switch off all that is in it.
    const meant = known.find((name) => name !== key && looseName(name) === looseName(key));
    if (meant) throw invalidSettings(file, `${describePlace([key])}: Call that "${meant}"`);
  }
  const parsed = schema.safeParse(table, { jitless: true });
  if (parsed.success) return { value: parsed.data, placeOf: describePlace };
  const [issue] = parsed.error.issues;
  const [unknown] = issue?.code === "unrecognized_keys" ? issue.keys : [];
  const place = describePlace([...(issue?.path ?? []), ...(unknown === undefined ? [] : [unknown])]);
  throw invalidSettings(
    file,
    `${place}: ${unknown === undefined ? issue?.message : "There is no such setting"}`,
  );
}
