import { expect, it } from "vitest";
import { WorkQueue } from "./work-queue.js";

function setUp(...messages) {
  const log = [];
  let ending: { resolve(verdict?): void; reject(error): void };
  const queue = new WorkQueue({
    send(message) {
      log.push(`sent ${message}`);
      return new Promise((resolve, reject) => {
        ending = { resolve, reject };
      });
    },
    giveBack: (given) => log.push(...given.map((message) => `gave back ${message}`)),
    onError: (error) => log.push(error),
    onChange() {},
  });
  for (const message of messages) queue.add(message);
  async function end(how, value?) {
    ending[how](value);
    await new Promise(setImmediate);
  }
  return { queue, log, end };
}

it("sends one message at a time, in order", async () => {
  const { log, end } = setUp("a", "b", "c");
  await end("resolve");
  expect(log).toEqual(["sent a", "sent b"]);
});

it.each([
  ["resolve", "halt", ["sent a", "gave back b"]],
  ["reject", "failure", ["sent a", "failure", "gave back b"]],
])("gives back what waits when the work ends with %s %s", async (how, value, expected) => {
  const { log, end } = setUp("a", "b");
  await end(how, value);
  expect(log).toEqual(expected);
});

it("gives back what waits at an interruption, and sends what is written while the work stops", async () => {
  const { queue, log, end } = setUp("a", "b");
  queue.interrupt();
  queue.add("c");
  await end("resolve", "halt");
  expect(log).toEqual(["sent a", "gave back b", "sent c"]);
});
