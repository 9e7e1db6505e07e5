import type { FactDraft, SourceFile } from "@gromit/fact/contract";
import { foldersAbove } from "@gromit/text";
import picomatch from "picomatch";
import * as z from "zod";

const globs = z.array(z.string().min(1).max(500)).default([]);
const scopeSchema = z.object({ paths: z.array(z.string()).default([]), globs, except: globs });

/** The files that a fact is about besides those it cites: `paths`, and what matches `globs` but not `except`. */
type Scope = z.input<typeof scopeSchema>;

export function appliesTo(scope: Scope): Pick<FactDraft, "data"> {
  return { data: { applies_to: scope } };
}

/** The paths in a fact's scope. A folder stands for its files where the globs match them all. */
export function scopeOf({ data }: Pick<FactDraft, "data">, files: readonly SourceFile[]): string[] {
  const scope = data?.applies_to ? scopeSchema.safeParse(data.applies_to).data : undefined;
  if (!scope || scope.globs.length === 0) return scope?.paths ?? [];
  const matches = picomatch(scope.globs, { dot: true, ignore: scope.except });
  const inside = new Set(files.map(({ path }) => path).filter((path) => matches(path)));
  const mixed = new Set([".", ...files.flatMap(({ path }) => (inside.has(path) ? [] : foldersAbove(path)))]);
  const widest = (path: string) => foldersAbove(path).findLast((folder) => !mixed.has(folder)) ?? path;
  return [...new Set([...scope.paths, ...[...inside].map(widest)])];
}
