import { isGromitError } from "@gromit/errors";
import type { CoveringTest } from "@gromit/graph";
import { findLinks, NAMED_AFTER_IT, parseTarget, showDefinitions } from "@gromit/graph/internal";
import { compareText } from "@gromit/text/internal";
import type { FileSummary, SymbolSummary } from "../contract.js";
import type { Session } from "../derive/context.js";
import { imports } from "../derive/graph.js";
import { withBindableCode } from "../uses/bindable-code.js";
import { toSymbol } from "./find.js";
import { bindPaths, type PathResolver } from "./paths.js";
import { openTests } from "./tests.js";

/** What ends like this is a file's name, if no definition has it. */
const EXTENSION = /\.[a-z\d]{1,6}$/;

export async function show(
  session: Session,
  typed: string,
  paths: PathResolver,
): Promise<FileSummary | SymbolSummary> {
  const target = parseTarget(typed, bindPaths(paths, session.snapshot));
  const { path, line, symbol } = target;
  if (path !== undefined && symbol === undefined && line === undefined) return showFile(session, path);
  try {
    const definitions = await withBindableCode(session, (code) => showDefinitions(code, target));
    // A line stands for its file too.
    return path !== undefined && line !== undefined
      ? { ...(await showFile(session, path)), definitions }
      : { definitions };
  } catch (error) {
    // A trace or a packet names a file with a line that no definition starts at.
    const isFile = line !== undefined || (path === undefined && (await looksLikeFileName(session, typed)));
    if (!isFile || !isGromitError(error, "SYMBOL_NOT_FOUND")) throw error;
    return showFile(session, path ?? paths.file(typed, session.snapshot));
  }
}

/** `Cart.totl` is a mistyped member if `Cart` is defined, and no file ends like that. */
async function looksLikeFileName({ snapshot, analysis }: Session, typed: string): Promise<boolean> {
  const extension = EXTENSION.exec(typed)?.[0];
  if (extension === undefined) return false;
  if (snapshot.paths.some((path) => path.endsWith(extension))) return true;
  return (await analysis()).index.listDefiners(typed.slice(0, -extension.length)).length === 0;
}

async function showFile(session: Session, path: string): Promise<FileSummary> {
  const { snapshot } = session;
  const { language = "Other", lines = 0, role, skipped } = snapshot.file(path) ?? {};
  const graph = await session.run.get(imports);
  const { index, definitionsOf } = await session.analysis();
  const isNamesake = ({ reason }: CoveringTest) => reason === NAMED_AFTER_IT;
  const tests = (await openTests(session))
    .testsFor(path)
    .filter((test) => test.path !== path || role !== "test")
    .sort((left, right) => Number(isNamesake(right)) - Number(isNamesake(left)));
  const links = await withBindableCode(session, (code) => findLinks(code, { path }));
  return {
    path,
    language,
    lines,
    ...(skipped && { skipped }),
    ...(index.incomplete.includes(path) && { incomplete: true as const }),
    symbols: definitionsOf(path).map(toSymbol),
    imports: graph.importsOf(path).toSorted(compareText),
    imported_by: graph.importersOf(path),
    tests: tests.map((test) => test.path),
    ...(links.length > 0 && { links }),
  };
}
