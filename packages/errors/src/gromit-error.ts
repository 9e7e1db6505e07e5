import { getErrorMessage } from "./causes.js";
import type { ErrorCode } from "./contract.js";

// A registered symbol, unlike `instanceof`, survives two installed copies of this package.
const BRAND = Symbol.for("gromit.error");

/** An expected failure: `message` says what happened, and `remedy` what to do next. */
export class GromitError extends Error {
  override readonly name = "GromitError";
  readonly code: ErrorCode;
  readonly remedy: string;

  constructor(code: ErrorCode, message: string, options: { remedy: string; cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.remedy = options.remedy;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Whether `error` is a GromitError, and has one of `codes` if any are given. */
export function isGromitError(error: unknown, ...codes: ErrorCode[]): error is GromitError {
  if (!(error instanceof Error) || !(BRAND in error)) return false;
  return codes.length === 0 || codes.includes((error as unknown as GromitError).code);
}

/** What happened and, if it was expected, what to do next. */
export function withRemedy(error: unknown): string {
  if (!isGromitError(error) || error.remedy === "") return getErrorMessage(error);
  return `${error.message.replace(/(?<=\w)$/, ".")} ${error.remedy}`;
}

/** For data that a later release wrote. `name` says where it is. */
export function versionTooNew(name: string, version: unknown, newestKnown: number): GromitError {
  const message = `${name} has version ${version}; this Gromit reads up to ${newestKnown}.`;
  return new GromitError("VERSION_TOO_NEW", message, { remedy: "Upgrade Gromit. Nothing was changed." });
}
