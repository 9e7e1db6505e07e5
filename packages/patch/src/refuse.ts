import { GromitError } from "@gromit/errors";

/** Both parts are worded for the model that must try again. */
export function refuse(problem: string, remedy: string): GromitError {
  return new GromitError("PATCH_INVALID", problem, { remedy });
}

export function cutOff(how: string): GromitError {
  return refuse(`The diff seems to be cut off: ${how}.`, "Send all of it again, in a closed code fence.");
}
