/** Whether `error` is a system error with one of these codes, such as `ENOENT`. */
export function hasErrno(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** Whether a file operation failed because nothing is at the path. */
export function isAbsent(error: unknown): boolean {
  return hasErrno(error, "ENOENT", "ENOTDIR");
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The first complaint of a schema check, with the key it concerns. */
export function describeIssues(
  issues: readonly { readonly path: readonly PropertyKey[]; readonly message: string }[],
): string {
  const [first] = issues;
  if (!first) return "invalid value";
  return first.path.length > 0 ? `${first.path.map(String).join(".")}: ${first.message}` : first.message;
}

/** For a strict zod object's `error` option: words an unknown argument's complaint so that it lists the known ones. */
export function explainUnknownArguments(known: readonly string[]) {
  return (issue: { readonly code?: string; readonly keys?: unknown }): string | undefined =>
    issue.code === "unrecognized_keys"
      ? `Unknown argument: ${[issue.keys].flat().join(", ")}. The arguments are ${known.join(", ")}.`
      : undefined;
}
