import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTasks } from "../tasks.js";
import type { Subject } from "./measure.js";

/**
 * Gives a function that makes the next edit, the same in each checkout. It inserts a line where a task's
 * own fix did, so that the files and the lines that move are typical.
 */
export function createEditor({ tasks, repo }: Subject, checkouts: readonly string[]): () => void {
  const places = readTasks(tasks)
    .filter((task) => task.repo === repo)
    .flatMap(({ gold }) => Object.entries(gold))
    .filter(([path]) => checkouts.every((checkout) => existsSync(join(checkout, path))));
  let count = 0;
  return () => {
    const [path = "", [line = 0] = []] = places[count++ % places.length] ?? [];
    for (const checkout of checkouts) {
      const file = join(checkout, path);
      writeFileSync(file, readFileSync(file, "utf8").split("\n").toSpliced(line, 0, "").join("\n"));
    }
  };
}
