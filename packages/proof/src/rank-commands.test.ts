import { expect, it } from "vitest";
import { rankCommands } from "./rank-commands.js";

const command = (run, rank, more = {}) => ({
  name: run,
  kind: "lint",
  run,
  cwd: ".",
  rank,
  source: "a",
  ...more,
});
const ranked = (...commands) =>
  rankCommands(commands, "Go").map(({ run, primary }) => (primary ? `*${run}` : run));

it.each([{ rewrites: true }, { partial: true }, { languages: ["Python"] }])(
  "never makes %j primary",
  (unfit) => {
    expect(ranked(command("unfit", 70, unfit), command("fit", 20))).toEqual(["*fit", "unfit"]);
    expect(ranked(command("unfit", 70, unfit))).toEqual(["unfit"]);
  },
);

it("prefers a command that a second file confirms, and not one that a file repeats", () => {
  const [best, next] = [command("best", 42), command("next", 40)];
  expect(ranked(best, next, next)).toEqual(["*best", "next"]);
  expect(ranked(best, next, { ...next, source: "b" })).toEqual(["*next", "best"]);
});
