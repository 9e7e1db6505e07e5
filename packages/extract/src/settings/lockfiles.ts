import { getFileName, getFolder, inlineCode } from "@gromit/text/internal";
import { isOwn } from "../extractors/own-files.js";
import { type Check, search } from "./check.js";

/** Each lockfile's manifest, and the command that brings it in line without upgrading the rest. */
const LOCKFILES: Readonly<Record<string, readonly [manifest: string, command: string]>> = {
  "pnpm-lock.yaml": ["package.json", "pnpm install"],
  "package-lock.json": ["package.json", "npm install"],
  "npm-shrinkwrap.json": ["package.json", "npm install"],
  "yarn.lock": ["package.json", "yarn install"],
  "bun.lock": ["package.json", "bun install"],
  "bun.lockb": ["package.json", "bun install"],
  "uv.lock": ["pyproject.toml", "uv lock"],
  "poetry.lock": ["pyproject.toml", "poetry lock"],
  "pdm.lock": ["pyproject.toml", "pdm lock --update-reuse"],
  "Pipfile.lock": ["Pipfile", "pipenv install <package>"],
  "go.sum": ["go.mod", "go mod tidy"],
  "Cargo.lock": ["Cargo.toml", "cargo update --workspace"],
  "Gemfile.lock": ["Gemfile", "bundle install"],
  "composer.lock": ["composer.json", "composer update <package>"],
};
const MAX_LOCKFILES = 3;

export const lockfiles: Check = {
  inputs: [
    `{,*/}{${Object.keys(LOCKFILES)}}`,
    `**/{${[...new Set(Object.values(LOCKFILES).map(([name]) => name))]}}`,
  ],

  async find({ repo }) {
    const manifests = repo.files.filter(isOwn).map(({ path }) => path);
    const found = repo.files.flatMap(({ path }) => {
      const [name, command] = Object.hasOwn(LOCKFILES, getFileName(path))
        ? (LOCKFILES[getFileName(path)] ?? [])
        : [];
      const manifest = manifests.find(
        (each) => getFolder(each) === getFolder(path) && getFileName(each) === name,
      );
      return manifest && command ? [{ path, manifest, command }] : [];
    });
    const atRoot = found.filter(({ path }) => getFolder(path) === ".");
    const pinned = (await search(repo, "package.json", /"packageManager"\s*:\s*"(\w+)@/))?.value;
    // A lockfile that another manager left behind isn't kept up.
    const isStray = ({ manifest, command }: (typeof found)[number]) =>
      manifest === "package.json" && pinned && !command.startsWith(pinned);
    return (atRoot.length > 0 ? atRoot : found)
      .filter((each) => !isStray(each))
      .slice(0, MAX_LOCKFILES)
      .map(({ path, manifest, command }) => ({
        content: `After changing dependencies in ${inlineCode(manifest)}, update ${inlineCode(path)} with ${inlineCode(command)}, never by hand`,
        source: path,
        // A lockfile may be binary, or too large to read.
        evidence: [{ path: manifest, start_line: 1 }],
      }));
  },
};
