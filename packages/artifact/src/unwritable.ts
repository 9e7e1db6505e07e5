import { GromitError, getErrorMessage } from "@gromit/errors/internal";

export function unwritable(path: string, cause: unknown): GromitError {
  return new GromitError("WORKSPACE_UNWRITABLE", `${path} can't be written: ${getErrorMessage(cause)}`, {
    remedy: "Check the folder's permissions and free space, or set GROMIT_HOME to another folder.",
    cause,
  });
}
