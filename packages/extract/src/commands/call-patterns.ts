/**
 * Matches a command that starts with one of some calls, which commas part. A call is a pattern, so
 * `cargo (?:fmt|check)` is two. `rest` is what must follow it, such as an option.
 */
export function matchCall(calls: string, rest = /(?: |$)/): RegExp {
  return new RegExp(`^(?:${calls.trim().split(/,\s+/).join("|")})(?![\\w-])${rest.source}`);
}
