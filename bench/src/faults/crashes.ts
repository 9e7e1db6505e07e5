import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getErrorMessage } from "@gromit/errors/internal";
import { furnish, openParts, type Trial, type TrialFolders, withWorld } from "./world.js";

const WORKER = fileURLToPath(new URL("./crash-worker.js", import.meta.url));
const MOST_MS = 500;

interface Step {
  readonly kind: string;
  readonly name: string;
  readonly fact: string;
}

/** Each step was acknowledged once the next began, so only the last is in doubt. */
async function stepsUntilKilled(job: { place: TrialFolders; round: number; facts: string[] }, ms: number) {
  const child = spawn(process.execPath, [WORKER, JSON.stringify(job)]);
  const [closed, complaints] = [once(child, "close"), text(child.stderr)];
  let said = "";
  child.stdout.on("data", (chunk) => {
    said += chunk;
  });
  await Promise.race([once(child.stdout, "data").then(() => sleep(ms)), closed]);
  child.kill("SIGKILL");
  const [, signal] = await closed;
  const steps: Step[] = said
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return { steps, failure: signal === "SIGKILL" ? undefined : await complaints };
}

export const crashes: Trial = ({ isShort, random, fail }) =>
  withWorld(async ({ place, run }) => {
    const facts = await furnish(place);
    const rounds = isShort ? 5 : 200;
    const done: Step[] = [];
    const killedIn = new Map<string, number>();
    /** The statuses that each fact may have by now. */
    const possible = new Map<string, string[]>();

    for (let round = 1; round <= rounds; round++) {
      const { steps, failure } = await stepsUntilKilled({ place, round, facts }, random() * MOST_MS);
      if (failure) fail(`round ${round} failed by itself: ${failure}`);
      for (const [at, { kind, fact }] of steps.entries()) {
        const earlier = at === steps.length - 1 ? (possible.get(fact) ?? ["current", "rejected"]) : [];
        if (kind.endsWith("ed")) possible.set(fact, [...earlier, kind]);
      }
      const last = steps.pop()?.kind.replace(/.*ed$/, "review") ?? "";
      killedIn.set(last, (killedIn.get(last) ?? 0) + 1);
      done.push(...steps);

      const next = await run("cli", ["brief", "retry"]);
      if (next.code !== 0 || next.output !== next.stdout)
        fail(`after round ${round}, brief said: ${next.output.replace(next.stdout, "")}`);
      try {
        const { memory, plans } = await openParts(place);
        const kept = JSON.stringify([
          await memory.doctrine.list(),
          await plans.call("task/get", { taskId: "plan" }),
        ]);
        for (const { kind, name } of done)
          if (/rule|constraint/.test(kind) && !kept.includes(`"${name}"`))
            fail(`the ${kind} ${name} is lost`);
        for (const [fact, statuses] of possible) {
          const { status } = await memory.facts.why(fact);
          if (!statuses.includes(status)) fail(`after round ${round}, ${fact} is ${status}`);
          possible.set(fact, [status]);
        }
      } catch (error) {
        fail(`after round ${round}: ${getErrorMessage(error)}`);
      }
    }
    const moments = [...killedIn].sort().map(([kind, count]) => `${count} in ${kind}`);
    return `${rounds} kills (${moments.join(", ")}), after ${done.length} acknowledged steps`;
  });
