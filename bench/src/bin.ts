import { Argument, Command, Option } from "commander";
import { measureAccuracy } from "./accuracy/accuracy.js";
import { measureConversation } from "./conversation/conversation.js";
import { runTrials, TRIALS } from "./faults/trials.js";
import { fit } from "./fit/fit.js";
import { measurePrompts } from "./prompts/prompts.js";
import { measureProofs } from "./proofs/proofs.js";
import { measureRefs } from "./refs/refs.js";
import { DJANGO_NAMES, measureRefsSpeed } from "./refs/speed.js";
import { COMPILERS, makeTruth } from "./refs/truth/make-truth.js";
import { measureRegret } from "./regret.js";
import { measureFreshness } from "./speed/freshness.js";
import { measureHook } from "./speed/hook.js";
import { measureNotes } from "./speed/notes.js";
import { measureScale } from "./speed/scale.js";
import { measureSpeed } from "./speed/speed.js";

const program = new Command("gromit-bench").description("Measures Gromit, and fits its ranker.");
const print = (text: string) => void process.stdout.write(`${text}\n`);

const withTasks = (name: string) =>
  program
    .command(name)
    .argument("<clones>", "a folder that holds each repository under its own name")
    .argument("<tasks...>", "task files, in JSON Lines");

withTasks("accuracy")
  .description("score `find` and `brief` on tasks with known answers")
  .option("--folds <file>", "what `fit` wrote: rank each repository by weights that never saw it")
  .option("--details <file>", "write each task's result here")
  .action(async (clones, tasks, options) => print(await measureAccuracy({ clones, tasks, ...options })));

withTasks("fit")
  .description("fit the ranker's weights, and write them into its source")
  .option("--folds <file>", "also write weights for cross-validation here")
  .action(async (clones, tasks, options) => print(await fit({ clones, tasks, ...options })));

program
  .command("prompts")
  .description("count how `brief` answers chat, overviews, questions and tasks")
  .argument("<clones>", "a folder that holds each repository under its own name")
  .argument("<file>", "labelled prompts, in JSON Lines")
  .addOption(new Option("--half <half>", "run only this half").choices(["tuning", "held-out"]))
  .action(async (clones, file, options) => print(await measurePrompts({ clones, file, ...options })));

const withRepository = (name: string) =>
  withTasks(name)
    .requiredOption("--repo <owner/name>", "the repository")
    .requiredOption("--commit <sha>", "its commit");

withRepository("speed")
  .description("time the built command beside CodeGraph and probe")
  .requiredOption("--codegraph <program>", "CodeGraph's command")
  .requiredOption("--probe <program>", "probe's command")
  .action(async (clones, tasks, options) => print(await measureSpeed({ clones, tasks, ...options })));

withRepository("freshness")
  .description("time `brief` beside `git status`, as a command and from a server, before and after an edit")
  .action(async (clones, tasks, options) => print(await measureFreshness({ clones, tasks, ...options })));

withRepository("notes")
  .description("time `brief` with many notes beside `brief` with none")
  .option("--count <number>", "how many notes", Number, 10_000)
  .action(async (clones, tasks, options) => print(await measureNotes({ clones, tasks, ...options })));

withRepository("scale")
  .description("time the built command on a repository, and on ten times as much")
  .action(async (clones, tasks, options) => print(await measureScale({ clones, tasks, ...options })));

program
  .command("refs-truth")
  .description("have a compiler find the uses of every definition in a checkout")
  .addArgument(new Argument("<language>").choices(Object.keys(COMPILERS)))
  .argument("<checkout>")
  .requiredOption("--out <file>", "write the truth here")
  .option("--within <folder>", "compile only this part of the checkout")
  .option("--scip-python <program>", "for Python: scip-python's command")
  .option("--classpath <jars>", "for Java: the libraries, as absolute paths")
  .action(async (language, checkout, options) => print(await makeTruth({ language, checkout, ...options })));

program
  .command("refs")
  .description("score `refs` against what a compiler found")
  .argument("<checkout>")
  .argument("<truth>", "what `refs-truth` wrote")
  .option("--sample <number>", "how many definitions to ask for", Number, 50)
  .option("--seed <number>", "for the sample", Number, 1)
  .option("--details <file>", "write each wrong, missed and only possible site here")
  .action(async (checkout, truthFile, options) =>
    print(await measureRefs({ checkout, truthFile, ...options })),
  );

withRepository("refs-speed")
  .description("time `refs` beside `brief` and CodeGraph's `callers`")
  .option("--names <names...>", "what to ask for", DJANGO_NAMES)
  .option("--codegraph <program>", "CodeGraph's command")
  .action(async (clones, tasks, options) => print(await measureRefsSpeed({ clones, tasks, ...options })));

program
  .command("proofs")
  .description("run the test commands that packets print, and see that the named tests ran")
  .argument("<checkouts...>", "with their dependencies installed")
  .option("--sample <number>", "how many source files of each", Number, 20)
  .option("--seed <number>", "for the sample", Number, 1)
  .option("--seconds <number>", "the time limit of a command", Number, 300)
  .option("--details <file>", "write each file's tests, commands and verdict here")
  .action(async (checkouts, options) => print(await measureProofs({ checkouts, ...options })));

program
  .command("hook")
  .description("time a hook beside an empty Node process")
  .action(async () => print(await measureHook()));

program
  .command("conversation")
  .description("count the tokens that hooks and the MCP server add to a scripted conversation")
  .argument("<clone>", "the repository that the script is about")
  .argument("<script>", "its commit and turns, in JSON")
  .option("--baseline <bin.js>", "another build of the command, to compare with")
  .action(async (clone, script, options) => print(await measureConversation({ clone, script, ...options })));

program
  .command("regret")
  .description("simulate the router beside greedy and ε-greedy choice")
  .action(async () => print(await measureRegret()));

program
  .command("faults")
  .description("put the built commands through faults, and exit with 1 if one is mishandled")
  .addArgument(new Argument("[kinds...]").choices(Object.keys(TRIALS)))
  .option("--short", "the form that CI runs")
  .option("--seed <number>", "for the random choices", Number, 1)
  .action(async (kinds, options) => {
    const { report, isSound } = await runTrials(kinds, options);
    print(report);
    if (!isSound) process.exitCode = 1;
  });

await program.parseAsync();
