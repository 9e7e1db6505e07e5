import { expect, it } from "vitest";
import { countTakenJobs, divideJobs, startAtQueue, takeJobs } from "./job-queues.js";

const createJobs = (sizes) => Object.entries(sizes).map(([path, size]) => ({ path, size }));
const listPaths = (jobs) => [...jobs].map(({ path }) => path);

it("gives each thread an equal share, of few kinds of file, with a kind's largest first", () => {
  const jobs = createJobs({ "a.py": 10, "a.md": 10, "b.py": 30, "b.md": 31, empty: 0 });
  expect(divideJobs(jobs, 2).map((queue) => listPaths(queue.jobs))).toEqual([
    ["empty", "b.md", "a.md"],
    ["b.py", "a.py"],
  ]);
});

it.each([1, 2, 8])("loses no job among %i queues, though the last is empty or one outweighs all", (count) => {
  const jobs = createJobs({ "huge.js": 1e6, "small.js": 1, "empty.ts": 0 });
  expect(listPaths(takeJobs(divideJobs(jobs, count)))).toEqual(["huge.js", "small.js", "empty.ts"]);
});

it("lets a thread that has finished its own queue help with another, and gives each job once", () => {
  const queues = divideJobs(createJobs({ "a.md": 2, "b.md": 1, "a.py": 2, "b.py": 1 }), 2);
  const [slow, quick] = [takeJobs(queues), takeJobs(startAtQueue(queues, 1))];

  expect(slow.next().value.path).toBe("a.md");
  expect(countTakenJobs(queues)).toBe(1);
  expect(listPaths(quick)).toEqual(["a.py", "b.py", "b.md"]);
  expect(listPaths(slow)).toEqual([]);
  expect(countTakenJobs(queues)).toBe(4);
});
