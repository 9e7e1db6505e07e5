import { compareText } from "@gromit/text/internal";
import type { DeclaredName } from "../contract/links.js";
import { mayHoldGraphql, readGraphqlNames } from "./interfaces/graphql-names.js";
import { readProtoNames } from "./interfaces/proto-names.js";
import { readPrismaBlocks } from "./models/model-kinds.js";
import { readSqlTables } from "./models/table-statements.js";
import { getExtension } from "./paths.js";
import { readDjangoUrlNames } from "./routes/django.js";
import { isLaravelRoutesFile, readLaravelRouteNames } from "./routes/laravel.js";
import { isRailsRoutesFile, readRailsRouteNames } from "./routes/rails.js";
import { createSource, type Source } from "./source/source.js";
import { readClassNames, STYLESHEET_EXTENSIONS } from "./styles/class-names.js";

interface NameReader {
  /** Asked of every file, so it scans nothing. */
  accepts(path: string, text: string): boolean;
  read(source: Source): readonly DeclaredName[];
}

const READERS: readonly NameReader[] = [
  { accepts: (path) => path.toLowerCase().endsWith(".proto"), read: readProtoNames },
  { accepts: (path) => path.toLowerCase().endsWith(".prisma"), read: readPrismaBlocks },
  { accepts: (path) => path.toLowerCase().endsWith(".sql"), read: readSqlTables },
  { accepts: isWrittenStylesheet, read: readClassNames },
  { accepts: (path, text) => path.endsWith(".py") && text.includes("urlpatterns"), read: readDjangoUrlNames },
  { accepts: isLaravelRoutesFile, read: readLaravelRouteNames },
  { accepts: isRailsRoutesFile, read: readRailsRouteNames },
  { accepts: mayHoldGraphql, read: readGraphqlNames },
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

/** A minified one is a library's or a build's, with thousands of classes on a line. */
function isWrittenStylesheet(path: string): boolean {
  return STYLESHEET_EXTENSIONS.includes(getExtension(path)) && !path.endsWith(".min.css");
}
