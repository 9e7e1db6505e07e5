import Module, { register } from "node:module";
import { hasErrno } from "@gromit/errors/internal";

const KIT = "@gromit/extract";

const toModuleUrl = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
const RESOLVE_HOOK = `export const resolve = (specifier, context, next) => next(specifier, context).catch((error) => {
  if (specifier !== ${JSON.stringify(KIT)}) throw error;
  return { shortCircuit: true, url: ${JSON.stringify(toModuleUrl("export const defineExtractor = (extractor) => extractor;"))} };
});`;

/** Lets a lone file import or require `defineExtractor` with nothing installed. What it defines is checked in any case. */
export function provideKitFallback(): void {
  register(toModuleUrl(RESOLVE_HOOK));

  // `require` doesn't pass through that hook. This changes only the plugin's own thread.
  const requireInstalled = Module.prototype.require;
  Module.prototype.require = function (this: Module, id: string) {
    try {
      return requireInstalled.call(this, id);
    } catch (error) {
      if (id !== KIT || !hasErrno(error, "MODULE_NOT_FOUND")) throw error;
      return { defineExtractor: (extractor: unknown) => extractor };
    }
  };
}
