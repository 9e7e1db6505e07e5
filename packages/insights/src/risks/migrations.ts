import type { Finding, ListedFile } from "@gromit/fact/contract";
import { appliesTo } from "@gromit/fact/internal/drafts";
import { codeList, getFolder, matchInOrder, plural, tally } from "@gromit/text/internal";

/** A numbered file or folder in a folder of migrations. A framework's code for running them has no numbers. */
const MIGRATION = matchInOrder(
  [
    // The folder.
    /^((?:.*\/)?(?:migrations?|migrate|(?:alembic|migrations)\/versions|drizzle))\//,
    // The migration's name, which starts with a number or a hash.
    /((?:V|Version|m)?\d[^/.]*|[\da-f]{12}_[^/.]*)(?=[/.])/,
    // It is a file, or a folder of them.
    /(?:[^/]*|\/[^/]+)\.(?:sql|py|rb|php|[cm]?[jt]s|go|rs|cs|java|kt|exs)$/,
  ],
  "i",
);
/** Beside the folder, the files that describe the schema, whose changes need a migration. */
const SCHEMA = /^(?:models(?:\.py$|\/)|schema\.(?:prisma|rb|sql|ts)$|structure\.sql$)/;
const NOT_SHIPPED = ["test", "example", "vendored", "docs"];

export function migrations(files: readonly ListedFile[]): Finding[] {
  const own = files.filter(({ role, skipped }) => !skipped && !NOT_SHIPPED.includes(role));
  const found = own.flatMap(({ path }) => {
    const [, folder, name] = MIGRATION.exec(path) ?? [];
    return folder ? [{ path, folder, name }] : [];
  });
  if (!found[0]) return [];
  // The steps up and down may be two files.
  const steps = [...new Map(found.map((each) => [`${each.folder}/${each.name}`, each])).values()];
  const folders = tally(steps, ({ folder }) => folder).map(([folder]) => folder);
  const prefixes = folders.map(getFolder).map((parent) => (parent === "." ? "" : `${parent}/`));
  const schemas = own
    .map(({ path }) => path)
    .filter((path) =>
      prefixes.some((prefix) => path.startsWith(prefix) && SCHEMA.test(path.slice(prefix.length))),
    );
  return [
    {
      content: `Schema changes need a new migration, as an applied one doesn't run again: ${plural(steps.length, "migration")} in ${codeList(folders, 2)}`,
      source: ".",
      evidence: [{ path: found[0].path, start_line: 1 }],
      ...appliesTo({ paths: [...folders, ...schemas] }),
    },
  ];
}
