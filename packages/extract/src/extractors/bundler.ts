import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, getFolder, shellQuote } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import { createProjectFiles, type ProjectFiles } from "../commands/project-files.js";
import { findLiterals } from "../commands/runners/task.js";
import type { Extractor } from "../contract.js";
import { type Code, type Found, readCode } from "../formats/code.js";
import { frameworkFacts } from "./frameworks.js";
import { packageFacts, packageManagerFact, programFact, toolchainFact } from "./manifest-facts.js";
import { isOwn, ownFiles } from "./own-files.js";

const RSPEC = "bundle exec rspec";
const RAILS = "bin/rails test";
const MINITEST = "bundle exec ruby -Ilib -Itest";
const LOAD_ALL_TESTS = `-e 'Dir["test/**/{*_test,test_*}.rb"].sort.each { |f| require "./#{f}" }'`;
const LINTERS = [
  { gem: /^standard(?:-rails)?$/, settings: ".standard.yml", run: "bundle exec standardrb" },
  { gem: /^rubocop\b/, settings: ".rubocop.yml", run: "bundle exec rubocop" },
];

export const bundlerExtractor: Extractor = {
  name: "bundler",
  version: "3",
  inputs: ["**/{Gemfile,*.gemspec,.rspec,.rubocop.yml,.standard.yml,bin/rails,test/test_helper.rb}"],

  async extract({ repo }) {
    const project = createProjectFiles(repo);
    const read = (paths: readonly string[]) => Promise.all(paths.map((path) => readCode(repo, path, "#")));
    const specs = await read(
      repo.files.filter((file) => isOwn(file) && file.path.endsWith(".gemspec")).map(({ path }) => path),
    );
    const facts = specs.flatMap(gemFacts);
    const needed = specs.flatMap((spec) => spec.findAll(/\.add_(?:runtime_)?dependency[ (]+["']([\w-]+)/));

    for (const gemfile of await read(ownFiles(repo, "Gemfile"))) {
      const beside = specs.filter(({ path }) => getFolder(path) === getFolder(gemfile.path));
      const listed = gemfile.findAll(/^[ \t]*gem[ (]+["']([\w-]+)/m);
      const gems = [...listed, ...beside.flatMap((spec) => spec.findAll(/_dependency[ (]+["']([\w-]+)/))];
      const ruby = gemfile.find(/^ruby[ (]+["']([^"']+)/m);
      // A gem's Gemfile lists what it is tested against, not what it is built on.
      if (beside.length === 0) for (const gem of listed) needed.push(gem);
      facts.push(
        ...(ruby ? toolchainFact(`Needs Ruby ${ruby.text}`, ruby.evidence) : []),
        ...packageManagerFact("bundler", { path: gemfile.path, start_line: 1 }, "Bundler"),
        ...commands(getFolder(gemfile.path), gems, project),
      );
    }
    return [
      ...facts,
      ...frameworkFacts(
        "ruby",
        needed,
        specs.map(({ path }) => posix.basename(path, ".gemspec")),
      ),
    ];
  },
};

function gemFacts(spec: Code): FactDraft[] {
  const field = (key: string) => spec.find(new RegExp(`\\.${key}\\s*=\\s*(.*)`));
  const literal = (key: string) => findLiterals(field(key)?.text ?? "").find((text) => !text.includes("#{"));
  const evidence = field("name")?.evidence ?? { path: spec.path, start_line: 1 };
  const name = literal("name") ?? getFileName(spec.path).replace(".gemspec", "");
  const ruby = literal("required_ruby_version");
  const executables = spec.find(/\.executables\s*(?:=|<<)\s*(%w.*|\[.*|["'].*)/);
  return [
    ...packageFacts({ name, description: literal("summary") }, [
      evidence,
      field("summary")?.evidence ?? evidence,
    ]),
    ...toolchainFact(ruby && `Needs Ruby ${ruby}`, field("required_ruby_version")?.evidence ?? evidence),
    ...(executables?.text.replace(/^%w|\.freeze/g, "").match(/[\w-]+/g) ?? []).map((program) =>
      programFact(program, posix.join(getFolder(spec.path), literal("bindir") ?? "bin", program), evidence),
    ),
    ...defaultCommand("build", `gem build ${shellQuote(getFileName(spec.path))}`, evidence),
  ];
}

function commands(cwd: string, gems: readonly Found[], project: ProjectFiles): FactDraft[] {
  const file = (name: string) =>
    project.has(cwd, name) ? { path: posix.join(cwd, name), start_line: 1 } : undefined;
  const gem = (pattern: RegExp) => gems.find(({ text }) => pattern.test(text))?.evidence;
  const rspec = gem(/^rspec(?:-rails|-core)?$/) ?? file(".rspec");
  const rails = file("bin/rails") && file("test/test_helper.rb");
  const minitest = rails ? undefined : (gem(/^(?:minitest|test-unit)$/) ?? file("test/test_helper.rb"));
  return [
    ...(rspec ? defaultCommand("test", RSPEC, rspec, { narrow: { runner: "rspec", prefix: RSPEC } }) : []),
    ...(rails
      ? defaultCommand("test", RAILS, rails, { cwd, narrow: { runner: "rails", prefix: RAILS } })
      : []),
    ...(minitest
      ? defaultCommand("test", `${MINITEST} ${LOAD_ALL_TESTS}`, minitest, {
          name: "minitest",
          cwd,
          bonus: -1,
          narrow: { runner: "minitest", prefix: MINITEST },
        })
      : []),
    ...LINTERS.flatMap((linter) => {
      const evidence = gem(linter.gem);
      return evidence
        ? defaultCommand("lint", linter.run, evidence, { bonus: file(linter.settings) ? 1 : 0 })
        : [];
    }),
  ];
}
