import type { Finding } from "@gromit/fact/contract";
import {
  codeList,
  getFileName,
  getTable,
  getText,
  getTexts,
  getValue,
  splitShell,
} from "@gromit/text/internal";
import type { RepoReader } from "../contract.js";
import { parseJson } from "../formats/json.js";
import { type Parsed, readParsed } from "../formats/parsed.js";
import { parseYaml } from "../formats/yaml.js";
import type { Check } from "./check.js";

/** The hooks that can refuse a change. */
const HOOKS = ["pre-commit", "commit-msg", "pre-push"];
const PRE_COMMIT = ".pre-commit-config.yaml";
const LEFTHOOK = ["lefthook.yml", ".lefthook.yml", "lefthook.yaml"];
const SCRIPTS = new RegExp(`^(?:\\.husky|\\.?git-?hooks|\\.hooks)/(?:${HOOKS.join("|")})$`);
const SHELL_NOISE = /^(?:\.|source|set|echo|printf|exit|cd|export|\[+|test|\w+=.*)$/;
/** Checks that nearly every project has, and that good code passes unaware. */
const HOUSEKEEPING = /pre-commit\/pre-commit-hooks|^meta$/;

interface Hook {
  readonly name: string;
  readonly commands: readonly string[];
  readonly path: string;
  readonly start_line: number;
}

export const gitHooks: Check = {
  inputs: [
    "package.json",
    PRE_COMMIT,
    ...LEFTHOOK,
    "{.husky,.githooks,githooks,.git-hooks,git-hooks,.hooks}/*",
  ],

  async find(context) {
    const { repo } = context;
    const manifest = await readParsed({ repo }, "package.json", parseJson);
    const lefthooks = await Promise.all(LEFTHOOK.map((path) => readParsed(context, path, parseYaml)));
    const hooks = [
      ...readHooks(manifest, "simple-git-hooks"),
      ...readHooks(manifest, "gitHooks"),
      ...readHooks(manifest, "husky", "hooks"),
      ...lefthooks.flatMap((file) => readHooks(file)),
      ...(await hookScripts(repo)),
    ];
    const staged = getTexts(manifest?.value, "lint-staged").map((command) => command.split(" ")[0] ?? "");
    return [
      ...preCommitFramework(await readParsed({ repo }, PRE_COMMIT, parseYaml)),
      ...hooks.filter(({ commands }) => commands.length > 0).map((hook) => describe(hook, staged)),
    ];
  },
};

function describe({ name, commands, path, start_line }: Hook, staged: readonly string[]): Finding {
  const runsStaged = staged.length > 0 && commands.some((command) => command.includes("lint-staged"));
  return {
    content: `The ${name} hook runs ${codeList(commands, 3)}${runsStaged ? `; lint-staged runs ${codeList(staged, 3)}` : ""}`,
    evidence: [{ path, start_line }],
  };
}

/** A hook is a command, or as lefthook has it, a table of jobs that each `run` one. */
function readHooks(file: Parsed | undefined, ...keys: string[]): Hook[] {
  if (!file) return [];
  return HOOKS.map((name) => {
    const hook = getValue(file.value, ...keys, name);
    const jobs = ["commands", "jobs"].flatMap((key) => Object.values(getTable(hook, key)));
    const commands = [getText(hook), ...jobs.map((job) => getText(job, "run"))].filter(
      (each) => each !== undefined,
    );
    return { name, commands, path: file.path, start_line: file.lineOf(...keys, name) };
  });
}

function hookScripts(repo: RepoReader): Promise<Hook[]> {
  const scripts = repo.files.filter(({ path, skipped }) => SCRIPTS.test(path) && !skipped);
  return Promise.all(
    scripts.map(async ({ path }) => {
      const text = (await repo.readText(path)) ?? "";
      const steps = splitShell(text).filter(({ words }) => !SHELL_NOISE.test(words[0] ?? ""));
      // A program with logic of its own is better named than quoted.
      const isPlain = !/^#!(?!.*sh\b)|^[ \t]*(?:if|for|while|case)\s/m.test(text);
      const commands = isPlain ? steps.map(({ written }) => written.join(" ")) : [path];
      return { name: getFileName(path), commands, path, start_line: 1 };
    }),
  );
}

function preCommitFramework(config: Parsed | undefined): Finding[] {
  const listHookIds = (source: unknown) =>
    Object.values(getTable(source, "hooks"))
      .filter((hook) => getTexts(hook, "stages").join() !== "manual")
      .flatMap((hook) => getText(hook, "id") ?? []);
  const isHousekeeping = (source: unknown) => Number(HOUSEKEEPING.test(getText(source, "repo") ?? ""));
  const ids = Object.values(getTable(config?.value, "repos"))
    .sort((left, right) => isHousekeeping(left) - isHousekeeping(right))
    .flatMap(listHookIds);
  if (!config || ids.length === 0) return [];
  return [
    {
      content: `pre-commit runs ${codeList(ids, 5)}`,
      evidence: [{ path: config.path, start_line: config.lineOf("repos") }],
    },
  ];
}
