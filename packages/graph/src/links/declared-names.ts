import { compareText } from "@gromit/text/internal";
import type { DeclaredName } from "../contract/links.js";
import { mayHoldGraphql, readGraphqlNames } from "./interfaces/graphql-names.js";
import { isScript } from "./paths.js";
import { readDjangoUrlNames } from "./routes/django.js";
import { isLaravelRoutesFile, readLaravelRouteNames } from "./routes/laravel.js";
import { isRailsRoutesFile, readRailsRouteNames } from "./routes/rails.js";
import { createSource, type Source } from "./source/source.js";

interface NameReader {
  /** Asked of every file, so it scans nothing. */
  accepts(path: string, text: string): boolean;
  read(source: Source): readonly DeclaredName[];
}

const READERS: readonly NameReader[] = [
  { accepts: (path, text) => path.endsWith(".py") && text.includes("urlpatterns"), read: readDjangoUrlNames },
  { accepts: isLaravelRoutesFile, read: readLaravelRouteNames },
  { accepts: isRailsRoutesFile, read: readRailsRouteNames },
  { accepts: (path, text) => isScript(path) && mayHoldGraphql(path, text), read: readGraphqlNames },
];

/** The names that a file declares outside its outline, by line. A name is listed each time that it is declared. */
export function findDeclaredNames(path: string, text: string): DeclaredName[] {
  const reader = READERS.find(({ accepts }) => accepts(path, text));
  if (!reader) return [];
  const names = reader
    .read(createSource(path, text))
    .map(({ name, kind, start_line, end_line }) => ({ name, kind, start_line, end_line }));
  const unique = new Map(names.map((found) => [`${found.start_line} ${found.name}`, found]));
  return [...unique.values()].sort(
    (left, right) => left.start_line - right.start_line || compareText(left.name, right.name),
  );
}
