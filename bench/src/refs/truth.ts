import { readFileSync } from "node:fs";
import * as z from "zod";

const siteSchema = z.object({ path: z.string(), line: z.number() });
const namedSiteSchema = siteSchema.extend({ name: z.string() });
const definitionSchema = namedSiteSchema.extend({ kind: z.string(), uses: z.array(siteSchema) });

export const bindingsSchema = z.object({
  /** The files that the compiler saw. Nothing in any other is judged. */
  files: z.array(z.string()),
  definitions: z.array(definitionSchema),
  /** Names that the compiler couldn't bind, which aren't judged either. */
  unresolved: z.array(namedSiteSchema),
});

const truthSchema = bindingsSchema.extend({
  language: z.string(),
  commit: z.string(),
  /** Tracked files of the language that are not among `files`. */
  unseen: z.array(z.string()),
});

/** `line` is always that of the name itself, from 1. */
export type Site = z.infer<typeof siteSchema>;
export type NamedSite = z.infer<typeof namedSiteSchema>;
export type Definition = z.infer<typeof definitionSchema>;
export type Bindings = z.infer<typeof bindingsSchema>;
export type Truth = z.infer<typeof truthSchema>;

export const formatSite = ({ path, line }: Site) => `${path}:${line}`;

export const formatNamedSite = (site: NamedSite) => `${formatSite(site)}:${site.name}`;

export function readTruth(file: string): Truth {
  return truthSchema.parse(JSON.parse(readFileSync(file, "utf8")));
}
