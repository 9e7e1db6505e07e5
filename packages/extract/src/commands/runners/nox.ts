import { findLineNumber, shellQuote } from "@gromit/text/internal";
import { findLiterals, optionValues, type Task, type TaskRunner } from "./task.js";

/** A decorator with no function below it matches to the end, so that a function is searched for only once. */
const SESSION = /^@(?:nox\.)?session\b([\s\S]*?)(?:^def (\w+)\(.*\n((?:[ \t)].*\n|\n)*)|(?![\s\S]))/gm;
/** A call's arguments, which may hold calls one level deep. */
const RUN = /\bsession\.run\(((?:[^()]|\([^()]*\))*)\)/g;

export const nox: TaskRunner = {
  program: "nox",
  files: ["noxfile.py"],
  installedBy: "python",
  makesEnvironment: true,
  call: (name) => ["-s", name],
  called: (args) =>
    optionValues(args, /--sessions?|-[se]/).map((name) => name.replace(/-(?:pypy)?[\d.]+$/, "")),

  parse(source) {
    const text = `${source}\n`.replace(/^[ \t]*#.*/gm, "");
    const sessions = [...text.matchAll(SESSION)].filter(({ 2: name }) => name !== undefined);
    const tasks = sessions.map(({ 1: options = "", 2: name = "", 3: body = "", index }): Task => {
      const commands = [...body.matchAll(RUN)].map(([, args = ""]) =>
        findLiterals(args.replace(/\b\w+=(?![^"',\s]{0,200}["'][,\s]).*/s, ""))
          .map(shellQuote)
          .join(" "),
      );
      return {
        name: /\bname=["'](.+?)["']/.exec(options)?.[1] ?? name,
        prerequisites: [...body.matchAll(/\bsession\.notify\(["'](.+?)["']/g)].map(([, next = ""]) => next),
        // Python may run what no literal names.
        recipe: commands.map((command) => command || "python").join("\n"),
        start_line: findLineNumber(text, index),
      };
    });
    const listed = /^nox\.options\.sessions\s*=\s*[[(]([^\])]*)/m.exec(text)?.[1];
    return { tasks, defaults: listed ? findLiterals(listed) : tasks.map(({ name }) => name) };
  },
};
