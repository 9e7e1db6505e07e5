import { getErrorMessage } from "@gromit/errors/internal";
import { createBounded } from "./bounded.js";
import type { StartProcess } from "./contract.js";
import { startGroup } from "./group.js";

const MAX_COMPLAINTS = 600;

export const startProcess: StartProcess = (command, options) => {
  const { child, ended, stop } = startGroup(command, options);
  const complaints = createBounded(MAX_COMPLAINTS);
  child.stderr.setEncoding("utf8").on("data", complaints.add);
  const gone = ended.catch((error) => complaints.add(getErrorMessage(error)));
  return {
    stdout: child.stdout.setEncoding("utf8"),
    write: (text) => void child.stdin.write(text),
    complaints: () => complaints.text().trim(),
    async stop() {
      child.stdin.end();
      stop();
      await gone;
    },
  };
};
