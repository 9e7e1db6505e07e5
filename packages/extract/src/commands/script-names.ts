import type { CommandKind } from "@gromit/fact/contract";
import { matchOneWord } from "@gromit/text/internal";

const NAMES: readonly (readonly [CommandKind, RegExp])[] = [
  ["test", /^(?:tests?|unit|e2e|specs?)$/],
  ["lint", /^(?:lint|typecheck|typing|check|vet)$/],
  ["build", /^(?:build|compile)$/],
];

const NEVER =
  matchOneWord(String.raw`(?:pre|post|un)?(?:install|publish|release|deploy)\w* prepare prepack dev watch start
  clean debug preview bench\w* setup bump upload fuzz flamegraph reset refresh sauce(?:labs)? browserstack lambdatest`);

const SIDE_JOBS =
  matchOneWord(String.raw`docs? documentation site website pages examples? samples? docker image codeql licen[cs]es?
  nightly mutation\w* sanitizers? [amt]san ubsan miri cross`);

const splitName = (name: string) => name.toLowerCase().split(/[^a-z0-9]+/);

/** What a script's name suggests. It counts only where what the script runs leaves a doubt. */
export function kindByName(name: string): CommandKind | undefined {
  return splitName(name).flatMap((part) => NAMES.find(([, pattern]) => pattern.test(part))?.[0] ?? [])[0];
}

/** Whether the name alone rules a script out as proof of a change. */
export function isNeverProof(name: string): boolean {
  return (
    /^(?:update|upgrade|generate|gen|serve)\b/i.test(name) || splitName(name).some((part) => NEVER.test(part))
  );
}

/** What a script that can't be read is taken to do, if its name is that of one which is never offered. */
export function findHazardByName(name: string): "watches" | "database" | undefined {
  if (/^(?:dev|watch|start|serve)\b/.test(name)) return "watches";
  return /\b(?:migrate|seed|db:push)\b/.test(name) && !name.includes("test") ? "database" : undefined;
}

/** Whether a script is for something beside the product, such as its docs. */
export function isSideJob(name: string): boolean {
  return splitName(name).some((part) => SIDE_JOBS.test(part));
}

/** Whether a CI job or workflow is for anything but checking a change. `test-and-release` does both. */
export function isOtherJob(name: string): boolean {
  const checks = splitName(name).some((part) => /^(?:ci|tests?|lint)$/.test(part));
  return isSideJob(name) ? !/\band\b/.test(splitName(name).join(" ")) : !checks && isNeverProof(name);
}
