// The entry of the thread that a third party's plugin runs on. It lies beside index.ts so that the build puts it
// beside the code that starts it.

import type { Extractor } from "@gromit/extract";
import { serveExtractor, servePlugin } from "@gromit/plugins/serve";

await servePlugin(async (exported) => {
  const isLanguagePack =
    typeof exported === "object" && exported !== null && "extensions" in exported && !("extract" in exported);
  if (isLanguagePack) return (await import("@gromit/outline/remote")).servePack(exported);
  const { defineExtractor } = await import("@gromit/extract");
  return serveExtractor(defineExtractor(exported as Extractor));
});
