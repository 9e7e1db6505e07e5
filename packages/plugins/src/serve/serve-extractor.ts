import type { Warning } from "@gromit/errors";
import type { Extractor } from "@gromit/extract/contract";
import type { ExtractorDescription, PluginServer } from "../contract.js";
import type { ExtractRequest, ExtractResult } from "../protocol.js";

const MAX_WARNINGS = 20;
const MAX_WARNING_LENGTH = 500;

/** Runs an extractor for `hostExtractor`. It reads the repository only by asking its host. */
export function serveExtractor(extractor: Extractor): PluginServer {
  const { name, version, inputs } = extractor;

  return {
    describe: (): ExtractorDescription => ({ kind: "extractor", name, version, inputs }),

    async handle(request, ask): Promise<ExtractResult> {
      const { files } = request as ExtractRequest;
      const readText = async (path: string) => ask(String(path)) as string | undefined;
      const warnings: Warning[] = [];
      function warn(warning: Partial<Warning> | string): void {
        const message = `${name}: ${typeof warning === "string" ? warning : warning?.message}`;
        if (warnings.length < MAX_WARNINGS)
          warnings.push({ code: "FILE_MALFORMED", message: message.slice(0, MAX_WARNING_LENGTH) });
      }
      // The thread is ended instead.
      const { signal } = new AbortController();
      return { drafts: await extractor.extract({ repo: { files, readText }, signal, warn }), warnings };
    },
  };
}
