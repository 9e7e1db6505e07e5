import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isAbsent } from "@gromit/errors/internal";
import { shuffled } from "../random.js";
import { listFiles, TASK, type Trial, withWorld, write } from "./world.js";

const PROCESSES = 20;

/** They start on a repository that isn't even attached, while its files change. */
export const crowd: Trial = ({ isShort, random, fail }) =>
  withWorld(async ({ repo, home, folder, run }) => {
    const rounds = isShort ? 1 : 5;
    const rules: string[] = [];
    let [commands, reads, isOver] = [0, 0, false];

    async function member(number: number): Promise<void> {
      for (let round = 0; round < rounds; round++) {
        const rule = `Rule ${number}.${round}`;
        rules.push(rule);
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
          [["doctrine", "add", rule], ...others.slice(0, isShort ? number % 2 : 3)],
          random,
        )) {
          write(repo, { [`src/part${number}.js`]: `export const part = ${++commands};\n` });
          const { code, stdout, output } = await run("cli", args);
          const isRight = !args.includes(TASK) || stdout.includes("src/retry.js");
          if (code !== 0 || output !== stdout || !isRight)
            fail(`${args.join(" ")}: ${output.replace(stdout, "") || stdout}`);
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
    await Promise.all(Array.from({ length: PROCESSES }, (_, at) => member(at)));
    isOver = true;
    await reading;
    const { stdout } = await run("cli", ["doctrine", "list", "--json"]);
    for (const rule of rules) if (!stdout.includes(`"${rule}"`)) fail(`${rule} is lost`);
    return `${commands} commands, ${PROCESSES} at a time, with ${rules.length} rules and ${reads} reads of the files`;
  });
