import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import type { RuleDiscovererOptions, RuleSource } from "../contract.js";
import { CLAUDE, NEUTRAL } from "./dialects.js";

export interface GlobalRules {
  readonly home: string;
  readonly folders: readonly { readonly location: string; readonly source: RuleSource }[];
}

/** The user's own rule folders. The first lies beside Gromit's settings. */
export function listGlobalRules(env: NonNullable<RuleDiscovererOptions["env"]>): GlobalRules {
  const home = env.HOME || env.USERPROFILE || homedir();
  const config =
    env.XDG_CONFIG_HOME && isAbsolute(env.XDG_CONFIG_HOME) ? env.XDG_CONFIG_HOME : join(home, ".config");
  const settings = env.GROMIT_HOME
    ? resolve(env.GROMIT_HOME.replace(/^~(?=$|[\\/])/, () => home))
    : join(config, "gromit");
  const rows = [
    [join(settings, "rules"), "rules", NEUTRAL],
    [join(home, ".omo/rules"), ".omo/rules", NEUTRAL],
    [join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "rules"), ".claude/rules", CLAUDE],
  ] as const;
  return {
    home,
    folders: rows.map(([location, name, dialect], at) => ({
      location,
      source: { name, priority: at + 1, isDir: true, dialect },
    })),
  };
}
