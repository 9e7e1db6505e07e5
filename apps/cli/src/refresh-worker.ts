// The process that a hook leaves to inspect a project. It is not a thread, so that the hook can end first.
import { constants, setPriority } from "node:os";
import { withLock } from "@gromit/artifact/internal";
import { getErrorMessage } from "@gromit/errors/internal";
import { logFault, runRefreshJob } from "@gromit/hosts/internal";
import { wireHook } from "./hook/wiring.js";

const [name = "", root = ""] = process.argv.slice(2);
const { memory, folder } = wireHook();
try {
  setPriority(constants.priority.PRIORITY_LOW);
} catch (error) {
  logFault(folder, `The background job runs at full priority: ${getErrorMessage(error)}`);
}
await runRefreshJob({ name, root }, { memory, folder, withLock });
