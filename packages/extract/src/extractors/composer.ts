import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, getFolder, getText, getTexts, shellQuote } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import { createProjectFiles, type ProjectFiles } from "../commands/project-files.js";
import type { Extractor } from "../contract.js";
import { parseJson } from "../formats/json.js";
import { type Parsed, readParsed } from "../formats/parsed.js";
import { frameworkFacts, readDependencyTable } from "./frameworks.js";
import { citeKey, packageFacts, packageManagerFact, programFact, toolchainFact } from "./manifest-facts.js";
import { ownFiles } from "./own-files.js";

/** The first that is required is the one to run. Pest refuses to be run through PHPUnit. */
const TEST_RUNNERS = [
  ["pestphp/pest", "pest"],
  ["phpunit/phpunit", "phpunit"],
  ["symfony/phpunit-bridge", "simple-phpunit"],
] as const;

/** Best first. */
const LINTERS = [
  [/^(?:phpstan\/phpstan|larastan\/larastan)$/, "phpstan analyse"],
  [/^vimeo\/psalm$/, "psalm"],
  [/^laravel\/pint$/, "pint --test"],
  [/^friendsofphp\/php-cs-fixer$/, "php-cs-fixer fix --dry-run"],
  [/^squizlabs\/php_codesniffer$/, "phpcs"],
] as const;

export const composerExtractor: Extractor = {
  name: "composer",
  version: "3",
  inputs: ["**/{composer.json,bin/phpunit,artisan}"],

  async extract(context) {
    const project = createProjectFiles(context.repo);
    const manifests: Parsed[] = [];
    for (const path of ownFiles(context.repo, "composer.json")) {
      const manifest = await readParsed(context, path, parseJson);
      if (manifest) manifests.push(manifest);
    }
    return [
      ...manifests.flatMap((manifest) => [...identity(manifest), ...commands(manifest, project)]),
      ...frameworkFacts(
        "php",
        manifests.flatMap((manifest) => readDependencyTable(manifest, "require")),
      ),
    ];
  },
};

function identity(manifest: Parsed): FactDraft[] {
  const [name, description] = [getText(manifest.value, "name"), getText(manifest.value, "description")];
  const php = getText(manifest.value, "require", "php");
  return [
    ...(name
      ? packageFacts({ name, description }, [citeKey(manifest, "name"), citeKey(manifest, "description")])
      : []),
    ...toolchainFact(php && `Needs PHP ${php}`, citeKey(manifest, "require", "php")),
    ...packageManagerFact("composer", citeKey(manifest, "require"), "Composer"),
    ...getTexts(manifest.value, "bin").map((file) =>
      programFact(getFileName(file), posix.join(getFolder(manifest.path), file), citeKey(manifest, "bin")),
    ),
  ];
}

function commands(manifest: Parsed, project: ProjectFiles): FactDraft[] {
  const required = [
    ...readDependencyTable(manifest, "require-dev"),
    ...readDependencyTable(manifest, "require"),
  ];
  const setting = (key: string) => getText(manifest.value, "config", key);
  const bin = shellQuote(posix.join(setting("bin-dir") ?? `${setting("vendor-dir") ?? "vendor"}/bin`, "."));
  const [test = []] = TEST_RUNNERS.flatMap(([name, program]) => {
    const evidence = required.find(({ text }) => text === name)?.evidence;
    const hasFile = (file: string) => project.has(getFolder(manifest.path), file);
    // Laravel's and Symfony's applications have launchers of their own.
    const hasArtisanTest = hasFile("artisan") && required.some(({ text }) => text === "nunomaduro/collision");
    const launcher = program !== "pest" && hasFile("bin/phpunit") ? "php bin/phpunit" : undefined;
    const run = hasArtisanTest ? "php artisan test" : (launcher ?? `${bin}/${program}`);
    return evidence
      ? [defaultCommand("test", run, evidence, { narrow: { runner: "phpunit", prefix: run } })]
      : [];
  });
  return [
    ...test,
    ...LINTERS.flatMap(([pattern, words], at) => {
      const evidence = required.find(({ text }) => pattern.test(text))?.evidence;
      return evidence ? defaultCommand("lint", `${bin}/${words}`, evidence, { bonus: -at / 2 }) : [];
    }),
  ];
}
