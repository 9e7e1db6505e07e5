import { join } from "node:path";

/** Where a workspace keeps its hooks' sessions and log. */
export function getHooksFolder(workspace: string): string {
  return join(workspace, "hosts");
}
