import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isAbsent } from "@gromit/errors/internal";
import { shuffled } from "../random.js";
import { listFiles, TASK, type Trial, withWorld, write } from "./world.js";

/** All write, and this many of them also ask and rebuild. */
const QUERYING = 20;
const SAME_NOTE = "The gateway counts a timeout as a charge";

/** What one member stores in one round, under a name that no other uses. */
const listWrites = (name: string) => [
  ["doctrine", "add", `Rule ${name}`],
  ["remember", `Note ${name}`, "--cite", "src/invoice.js:3"],
  ["command", "set", "build", `build ${name}`, "--scope", "src", "--scope", `!src/part${name}.js`],
];

/** They start on a repository that isn't even attached, while its files change. */
export const crowd: Trial = ({ isShort, random, fail }) =>
  withWorld(async ({ repo, home, folder, run }) => {
    const [processes, rounds] = isShort ? [12, 1] : [50, 3];
    const written: string[] = [];
    let [commands, reads, isOver] = [0, 0, false];

    async function member(number: number): Promise<void> {
      for (let round = 0; round < rounds; round++) {
        const all = listWrites(`${number}.${round}`);
        const writes = isShort ? all.filter((_, at) => at === number % all.length) : all;
        written.push(...writes.flat().filter((word) => word.includes(" ")));
        if (!isShort || number % 4 === 0) writes.push(["remember", SAME_NOTE + "!".repeat(number)]);
        const others = shuffled(
          [
            ["project", "inspect", "--force"],
            ["project", "inspect"],
            ["brief", TASK],
            ["find", TASK],
          ],
          random,
        );
        for (const args of shuffled(
          [...writes, ...others.slice(0, isShort ? number % 2 : number < QUERYING ? 2 : 0)],
          random,
        )) {
          write(repo, { [`src/part${number}.js`]: `export const part = ${++commands};\n` });
          const { code, stdout, output } = await run("cli", args);
          const isRight = !args.includes(TASK) || stdout.includes("src/retry.js");
          if (code !== 0 || output !== stdout || !isRight)
            fail(`${args.join(" ")} ended with ${code}: ${output.replace(stdout, "") || stdout}`);
        }
      }
    }

    async function readAllTheTime(): Promise<void> {
      for (; !isOver; await sleep(5)) {
        try {
          for (const path of listFiles(folder).filter((each) =>
            /^home\/projects\/shop\/[^.]*\.json$/.test(each),
          )) {
            JSON.parse(readFileSync(join(folder, path), "utf8"));
            reads++;
          }
        } catch (error) {
          if (!isAbsent(error)) fail(`a reader in ${home} met ${error}`);
        }
      }
    }

    const reading = readAllTheTime();
    await Promise.all(Array.from({ length: processes }, (_, at) => member(at)));
    isOver = true;
    await reading;
    const { stdout } = await run("cli", ["facts", "list", "--json"]);
    for (const text of written) if (!stdout.includes(`"${text}"`)) fail(`${text} is lost`);
    const copies = stdout.split(SAME_NOTE).length - 1;
    if (copies !== 1) fail(`the note that many wrote is kept ${copies} times`);
    return `${commands} commands, ${processes} at a time, with ${written.length} rules, notes and declared commands, and ${reads} reads of the files`;
  });
