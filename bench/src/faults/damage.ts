import fs from "node:fs";
import { basename, join } from "node:path";
import { GromitError, getErrorMessage, isGromitError } from "@gromit/errors/internal";
import { renderPacket } from "@gromit/memory";
import { openRules } from "@gromit/memory/rules";
import { pick } from "../random.js";
import { furnish, listFiles, openParts, TASK, type Trial, type TrialFolders, withWorld } from "./world.js";

/** People edit it, so a change that leaves it valid can't be told from an edit. */
const EDITABLE = /doctrine\/rules\.json$/;

/** Each answer as text, or its error. */
async function collectAnswers(place: TrialFolders): Promise<(string | Error)[]> {
  // A packet goes on without damaged notes, and says so. That counts as an error which names the file.
  let leftOut: Error | undefined;
  const parts = openParts(place, {
    onWarning({ message }) {
      if (message.startsWith("Some notes"))
        leftOut = new GromitError("DATA_DAMAGED", message, { remedy: "" });
    },
  });
  const questions: ((opened: Awaited<typeof parts>) => Promise<unknown>)[] = [
    async ({ memory }) => {
      const packet = await memory.brief(TASK);
      if (leftOut) throw leftOut;
      return renderPacket(packet);
    },
    ({ memory }) => memory.find(TASK),
    ({ memory }) => memory.guide(),
    ({ memory }) => memory.recall(),
    async ({ memory }) => Promise.all((await memory.facts.list()).map(({ id }) => memory.facts.why(id))),
    async () =>
      (
        await openRules({ home: place.home, globalRules: false }).rulesFor("src/retry.js", {
          from: place.repo,
        })
      ).doctrine,
    ({ plans }) => plans.call("task/get", { taskId: "plan" }),
    ({ sessions }) => sessions.get("talk"),
  ];
  const answers = [];
  // A fact that is observed anew is first seen anew.
  const asText = (answer: unknown) =>
    JSON.stringify(answer, (key, value) => (key === "timestamp" ? undefined : value));
  for (const ask of questions) answers.push(await parts.then(ask).then(asText, (error) => error));
  return answers;
}

export const damage: Trial = ({ isShort, random, fail }) =>
  withWorld(async ({ place, home, folder }) => {
    await furnish(place);
    const right = await collectAnswers(place);
    for (const answer of right) if (answer instanceof Error) throw answer;
    const saved = join(folder, "saved");
    fs.cpSync(home, saved, { recursive: true });

    const harms = {
      emptied: () => Buffer.alloc(0),
      truncated: (bytes: Buffer) => bytes.subarray(0, Math.floor(random() * (bytes.length - 1))),
      flipped(bytes: Buffer) {
        const at = Math.floor(random() * bytes.length);
        return bytes.fill((bytes[at] ?? 0) ^ (1 << Math.floor(random() * 8)), at, at + 1);
      },
    };
    const kinds = [
      "emptied",
      "truncated",
      ...Array(isShort ? 1 : 30).fill("flipped"),
    ] as (keyof typeof harms)[];
    const counts = { right: 0, refused: 0, edits: 0 };
    // Memory's own tests damage each file of the cache, so a short trial takes only some of those.
    const files = listFiles(saved).filter((path) => !isShort || !path.includes("cache") || random() < 0.2);
    const trials = files.flatMap((path) =>
      (isShort ? [pick(kinds, random)] : kinds).map((kind) => [path, kind] as const),
    );

    for (const [path, kind] of trials) {
      fs.rmSync(home, { recursive: true });
      fs.cpSync(saved, home, { recursive: true });
      const harmed = harms[kind](fs.readFileSync(join(saved, path)));
      fs.writeFileSync(join(home, path), harmed);

      const answers = await collectAnswers(place);
      const errors = answers.filter((answer) => answer instanceof Error);
      // The hooks' reader warns, and goes on with the rule files alone.
      const wrong = answers.find(
        (answer, at) =>
          typeof answer === "string" && answer !== right[at] && !(answer === "[]" && errors.length > 0),
      );
      const unclear = errors.find(
        (error) =>
          !isGromitError(error) || !(error.message.includes(basename(path)) || error.code === "REPO_MOVED"),
      );
      if (unclear) fail(`${path}, ${kind}: ${getErrorMessage(unclear)}`);
      else if (errors.length > 0 && !fs.readFileSync(join(home, path)).equals(harmed))
        fail(`${path}, ${kind}, was overwritten`);
      else if (wrong && !(kind === "flipped" && EDITABLE.test(path)))
        fail(`${path}, ${kind}, gave: ${wrong}`);
      else counts[wrong ? "edits" : errors.length > 0 ? "refused" : "right"]++;
    }
    return `${files.length} files, harmed ${trials.length} times in all: ${counts.right} right answers, ${counts.refused} clear errors, ${counts.edits} read as an edit of the rules`;
  });
