import { getErrorMessage } from "@gromit/errors/internal";
import type { Extractor } from "@gromit/extract/contract";
import type { ExtractorDescription, PluginSource, ThreadOptions } from "./contract.js";
import type { ExtractRequest, ExtractResult } from "./protocol.js";
import { callOnce, describeVersion, isInterruption } from "./thread.js";

interface HostOptions extends Omit<ThreadOptions, "signal"> {
  /** A plugin can read more than it is handed, so its own words are redacted too. */
  redact(text: string): string;
}

/** A plugin as an ordinary extractor. Its failure is a result like any other, kept until its inputs or its code change. */
export function hostExtractor(
  description: ExtractorDescription,
  source: PluginSource,
  { worker, seconds, redact }: HostOptions,
): Extractor {
  const { name, inputs } = description;
  const redactStrings = (_key: string, value: unknown) => (typeof value === "string" ? redact(value) : value);

  return {
    name,
    inputs,
    version: describeVersion(description, source, seconds),
    async extract({ repo, signal, warn }) {
      try {
        const request: ExtractRequest = { files: repo.files };
        const result = await callOnce(source, { worker, seconds, signal }, request, (path) =>
          repo.readText(String(path)),
        );
        const { drafts, warnings } = result as ExtractResult;
        if (!Array.isArray(drafts)) throw new Error("it didn't return a list of facts");
        for (const warning of warnings) warn(warning);
        // The caller checks their shape.
        return JSON.parse(JSON.stringify(drafts), redactStrings);
      } catch (error) {
        if (isInterruption(error, signal)) throw error;
        warn({
          code: "EXTRACTOR_FAILED",
          message: `The extractor "${name}" failed: ${getErrorMessage(error)}`,
        });
        return [];
      }
    },
  };
}

/** Stands in for a plugin that can't be loaded, so that the problem is reported as any extractor's is. */
export function createUnloadedExtractor(name: string, problem: string): Extractor {
  return {
    name,
    version: `not loaded: ${problem}`,
    inputs: [],
    async extract({ warn }) {
      warn({ code: "EXTRACTOR_FAILED", message: `The extractor "${name}" was not loaded: ${problem}` });
      return [];
    },
  };
}
