import { once } from "node:events";
import { expect, it } from "vitest";
import { createMemories } from "./memories.js";

function setUp() {
  const [opened, closed] = [[], []];
  const memories = createMemories(async (directory) => {
    opened.push(directory);
    return { close: async () => void closed.push(directory) };
  });
  const use = (directory, ask = async () => {}) => memories.use(directory, () => {}, ask);
  return { opened, closed, memories, use };
}

it("opens a directory once, and closes it at the end", async () => {
  const { opened, closed, memories, use } = setUp();
  await Promise.all([use("a"), use("a"), use("b")]);
  await memories.close();
  expect({ opened, closed }).toEqual({ opened: ["a", "b"], closed: ["a", "b"] });
});

it("starts afresh after a failure", async () => {
  const { opened, use } = setUp();
  await expect(use("a", () => Promise.reject(new Error("moved")))).rejects.toThrow("moved");
  await use("a");
  expect(opened).toEqual(["a", "a"]);
});

it("closes the least recently used of too many, but none that is answering", async () => {
  const { closed, use } = setUp();
  const answering = new AbortController();
  const busy = use("busy", () => once(answering.signal, "abort"));
  for (let count = 0; count < 16; count++) await use(`other ${count}`);
  expect(closed).toEqual(["other 0"]);
  answering.abort();
  await busy;
});
