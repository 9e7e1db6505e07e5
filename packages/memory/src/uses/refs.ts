import { GromitError } from "@gromit/errors";
import { findReferences, parseTarget } from "@gromit/graph/internal";
import type { Refs, RefsOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import { bindPaths, type PathResolver } from "../queries/paths.js";
import { noteUnsearched } from "../queries/unsearched.js";
import { withBindableCode } from "./bindable-code.js";

export async function refs(
  session: Session,
  typed: string,
  { within, paths }: RefsOptions & { paths: PathResolver },
): Promise<Refs> {
  const { snapshot } = session;
  const target = parseTarget(typed, bindPaths(paths, snapshot));
  if (target.symbol === undefined && target.line === undefined) {
    throw new GromitError("INVALID_ARGUMENT", `${target.path} is a file, and not a definition.`, {
      remedy: `Give one of its definitions, as ${target.path}:name, or ask for the file's impact.`,
    });
  }
  const folder = within === undefined ? "." : paths.folder(within, snapshot);
  const found = await withBindableCode(session, (code) => findReferences(code, target, folder));
  return { ...found, ...noteUnsearched(snapshot, folder) };
}
