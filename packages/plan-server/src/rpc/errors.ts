import { type ErrorCode, GromitError, getErrorMessage, isGromitError } from "@gromit/errors/internal";

export const STANDARD = { parse: -32700, request: -32600, method: -32601, internal: -32603 } as const;
/** For an expected failure with no number of its own, such as a provider's outage. */
const OTHER = -32000;

const NUMBERS: Partial<Record<ErrorCode, number>> = {
  INVALID_ARGUMENT: -32602,
  PLAN_NOT_FOUND: -32001,
  PLAN_EXISTS: -32002,
  PLAN_NODE_INVALID: -32003,
  PATCH_INVALID: -32004,
  FILE_UNREADABLE: -32004,
  PLAN_CANDIDATE_INVALID: -32005,
  PLAN_REVISION_STALE: -32010,
  PATH_LOCKED: -32011,
  PATH_OUT_OF_SCOPE: -32012,
  APPROACH_REJECTED: -32013,
  MODEL_NOT_CONFIGURED: -32020,
  MODEL_OUTPUT_INVALID: -32021,
};

export interface RpcError {
  readonly code: number;
  readonly message: string;
  /** A bad draft has the last two, which `patch/repair` takes. */
  readonly data?: { code: ErrorCode; remedy: string; patch?: string; failure?: string };
}

export function toRpcError(error: unknown): RpcError {
  if (!isGromitError(error)) return { code: STANDARD.internal, message: getErrorMessage(error) };
  const { code, message, remedy, patch, failure } = error as GromitError & {
    patch?: string;
    failure?: string;
  };
  return { code: NUMBERS[code] ?? OTHER, message, data: { code, remedy, patch, failure } };
}

export function fromRpcError({ message, data }: RpcError): Error {
  return data ? Object.assign(new GromitError(data.code, message, data), data) : new Error(message);
}
