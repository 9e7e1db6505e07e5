import type { PluginDescription } from "@gromit/plugins";
import { type Derivation, jsonCodec } from "@gromit/provenance/engine";
import type { Abortable } from "../contract.js";

export const locatePluginWorker = () => new URL("./plugin-worker.js", import.meta.url);

/**
 * What a plugin says of itself. Its key names its code and its time limit. A hang is kept, or every query
 * would wait for it again. Other failures may be cured by an install.
 */
export const pluginDescriptor: Derivation<
  Abortable,
  { description: PluginDescription } | { problem: string }
> = {
  name: "plugin-descriptor",
  version: 2,
  inputs: [],
  codec: jsonCodec(),
  async derive({ key, context: { signal } }) {
    const { describePlugin, PluginTimeout } = await import("@gromit/plugins/internal");
    const { source, seconds } = JSON.parse(key);
    return describePlugin(source, { worker: locatePluginWorker(), seconds, signal }).then(
      (description) => ({ description }),
      (error) => (error instanceof PluginTimeout ? { problem: error.message } : Promise.reject(error)),
    );
  },
};
