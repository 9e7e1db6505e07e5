import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getErrorMessage } from "@gromit/errors/internal";
import { furnish, openParts, type Trial, type TrialFolders, withWorld } from "./world.js";

const WORKER = fileURLToPath(new URL("./crash-worker.js", import.meta.url));
const MOST_MS = 500;

export interface Step {
  readonly kind: string;
  /** What it changes, such as a note or a fact's status, and what that will be. With no value, it will be absent. */
  readonly key?: string;
  readonly value?: string;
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

/** All that the steps change, by their keys. */
async function readState(place: TrialFolders): Promise<Map<string, string>> {
  const { memory, plans } = await openParts(place);
  const [facts, rejected] = [await memory.facts.list(), await memory.facts.list({ status: "rejected" })];
  const plan = await plans.call("task/get", { taskId: "plan" });
  const written = JSON.stringify([facts.filter(({ kind }) => kind !== "command"), plan]).match(
    /(?<=")step\d+x\d+(?=")/g,
  );
  return new Map([
    ...(written ?? []).map((name) => [name, "kept"] as const),
    ...[...facts, ...rejected].map(({ id, status }) => [id, status] as const),
    ...(await memory.commands.list()).map(({ scope, run }) => [scope.join(), run] as const),
  ]);
}

export const crashes: Trial = ({ isShort, random, fail }) =>
  withWorld(async ({ place, run }) => {
    const facts = await furnish(place);
    const rounds = isShort ? 5 : 1000;
    const killedIn = new Map<string, number>();
    const initial = await readState(place);
    const expected = new Map(facts.map((id): [string, string | undefined] => [id, initial.get(id)]));
    let acknowledged = 0;

    for (let round = 1; round <= rounds; round++) {
      const { steps, failure } = await stepsUntilKilled({ place, round, facts }, random() * MOST_MS);
      if (failure) fail(`round ${round} failed by itself: ${failure}`);
      const last = steps.pop() ?? { kind: "starting" };
      killedIn.set(last.kind, (killedIn.get(last.kind) ?? 0) + 1);
      acknowledged += steps.length;
      for (const { key, value } of steps) if (key) expected.set(key, value);

      const next = await run("cli", ["brief", "retry"]);
      if (next.code !== 0 || next.output !== next.stdout)
        fail(`after round ${round}, brief said: ${next.output.replace(next.stdout, "")}`);
      try {
        const state = await readState(place);
        if (last.key && state.get(last.key) === last.value) expected.set(last.key, last.value);
        for (const [key, value] of expected)
          if (state.get(key) !== value)
            fail(`after round ${round}, ${key} is ${state.get(key)}, not ${value}`);
      } catch (error) {
        fail(`after round ${round}: ${getErrorMessage(error)}`);
      }
    }
    const moments = [...killedIn].sort().map(([kind, count]) => `${count} in ${kind}`);
    return `${rounds} kills (${moments.join(", ")}), after ${acknowledged} acknowledged steps`;
  });
