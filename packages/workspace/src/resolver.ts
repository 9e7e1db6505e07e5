import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import type { Environment, Resolver } from "./contract.js";

const SETTINGS_FILE = "config.toml";

/** `home` takes the place of `$GROMIT_HOME`. An empty variable counts as unset. */
export function createResolver({ env, home }: { env: Environment; home?: string }): Resolver {
  const userHome = () => env.HOME || env.USERPROFILE || homedir();
  // The XDG specification says to ignore a relative path.
  const xdg = (value: string | undefined, fallback: string) =>
    join(value && isAbsolute(value) ? value : join(userHome(), fallback), "gromit");

  return {
    resolve() {
      const chosen = home || env.GROMIT_HOME;
      if (!chosen) {
        return {
          path: xdg(env.XDG_DATA_HOME, ".local/share"),
          settingsFile: join(xdg(env.XDG_CONFIG_HOME, ".config"), SETTINGS_FILE),
        };
      }
      // No shell expands a `~` that was set in an editor's or an agent's JSON settings.
      const path = resolve(chosen.replace(/^~(?=$|[\\/])/, userHome));
      return { path, settingsFile: join(path, SETTINGS_FILE) };
    },
  };
}
