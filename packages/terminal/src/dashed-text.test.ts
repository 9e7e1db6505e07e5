import { expect, it } from "vitest";
import { allowDashedText } from "./dashed-text.js";
import { newProgram } from "./program.js";

function parse(...args) {
  const program = newProgram("tool", "1").configureOutput({ writeErr() {} });
  let parsed = {};
  const keep = (words, _, command) => {
    parsed = { words, ...command.optsWithGlobals() };
  };
  program.command("find <task...>").option("--in <folder>").option("--json").action(keep);
  program.command("show <target>").action(keep);
  program.parse(allowDashedText(program, args), { from: "user" });
  return parsed;
}

it.each(["--force deletes twice", "--json prints nothing", "-C is lost", "- one\n- two", "--depth=1 hangs"])(
  "takes %j for the task, and still reads the options around it",
  (task) => {
    expect(parse("find", "--in", "src", task, "--json")).toEqual({ words: [task], in: "src", json: true });
  },
);

it("leaves an option's value to it", () => {
  expect(parse("-CMy Code", "find", "--in=My Docs", "x")).toEqual({
    words: ["x"],
    C: "My Code",
    in: "My Docs",
  });
  expect(parse("find", "--in", "-- old", "x")).toEqual({ words: ["x"], in: "-- old" });
});

it("still refuses an unknown option, and such text where no task is taken", () => {
  expect(() => parse("find", "x", "--force")).toThrow("unknown option");
  expect(() => parse("show", "--force it")).toThrow("unknown option");
});
