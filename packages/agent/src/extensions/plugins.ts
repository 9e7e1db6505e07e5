import { existsSync, realpathSync } from "node:fs";
import fs from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { GromitError, isAbsent, isGromitError, type Warn } from "@gromit/errors/internal";
import { renameWithRetry } from "@gromit/files/internal/retry";
import { pathWithin } from "@gromit/text/internal";
import type { Plugin } from "../contract.js";
import { resolveRealPath } from "../permissions/real-path.js";
import { invalidPlugin, PLUGIN_NAME, readPlugin } from "./plugin-manifest.js";

/** The plugins that are installed in a folder. */
export function openPlugins({ folder, warn }: { folder: string; warn?: Warn }) {
  return {
    /** One that can't be used costs a warning. */
    async list(): Promise<Plugin[]> {
      const names = await fs.readdir(folder).catch((error) => (isAbsent(error) ? [] : Promise.reject(error)));
      const read = (name: string) =>
        readPlugin(join(folder, name)).catch((error) => {
          if (!isGromitError(error)) throw error;
          warn?.({ code: "EXTENSION_FAILED", message: error.message });
          return [];
        });
      return (
        await Promise.all(
          names
            .filter((name) => PLUGIN_NAME.test(name))
            .sort()
            .map(read),
        )
      ).flat();
    },

    /** Copies it, in the place of any with its name. */
    async install(source: string): Promise<Plugin> {
      const { name } = await readPlugin(source);
      const root = realpathSync(source);
      for (const path of await fs.readdir(root, { recursive: true })) {
        const link = await fs.readlink(join(root, path)).catch(() => undefined);
        if (link && (isAbsolute(link) || !pathWithin(root, resolveRealPath(root, path))))
          throw invalidPlugin(source, `the link ${path} leads out of it.`);
      }
      await fs.mkdir(folder, { recursive: true });
      const draft = await fs.mkdtemp(join(folder, ".installing-"));
      try {
        await fs.cp(root, draft, {
          recursive: true,
          verbatimSymlinks: true,
          filter: (path) => path !== join(root, ".git"),
        });
        await fs.rm(join(folder, name), { recursive: true, force: true, maxRetries: 3 });
        renameWithRetry(draft, join(folder, name));
      } finally {
        await fs.rm(draft, { recursive: true, force: true });
      }
      return readPlugin(join(folder, name));
    },

    async remove(given: string): Promise<void> {
      const name = given.toLowerCase();
      if (PLUGIN_NAME.test(name) && existsSync(join(folder, name)))
        return fs.rm(join(folder, name), { recursive: true });
      throw new GromitError("PLUGIN_NOT_FOUND", `There is no plugin "${given}".`, {
        remedy: "`gromit-agent plugin list` names them.",
      });
    },
  };
}
