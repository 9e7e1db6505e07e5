import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { tempFolder } from "./folders.js";

/** An environment whose git gives this version, and refuses `--sparse` as those before 2.35 do. */
export function pretendGitVersion(version: string): NodeJS.ProcessEnv {
  const script = `#!/bin/sh
case "$*" in
  *" version") echo "git version ${version}" ;;
  *--sparse*) exit 129 ;;
  *) PATH="$REAL_PATH" exec git "$@" ;;
esac`;
  const folder = tempFolder({ git: script });
  chmodSync(join(folder, "git"), 0o755);
  return { ...process.env, REAL_PATH: process.env.PATH, PATH: `${folder}${delimiter}${process.env.PATH}` };
}
