import { GromitError } from "@gromit/errors";

const MAX_LENGTH = 1_000_000;

export function assertTask(task: string): void {
  if (task.trim() !== "" && task.length <= MAX_LENGTH) return;
  const problem = task.length > MAX_LENGTH ? "is over a million characters long" : "is empty";
  throw new GromitError("INVALID_ARGUMENT", `The task ${problem}.`, {
    remedy: "Describe it in words, or paste the part of an issue or an error that matters.",
  });
}
