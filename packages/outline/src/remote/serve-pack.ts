import { assertLanguagePack } from "../check-pack.js";
import type { AsyncResolve, IndexedTree, Resolve, Scope } from "../contract.js";
import { createOutliner } from "../outliner.js";
import type { PackDescription, PackRequest, TreeQuestion } from "./protocol.js";

/** Handles the requests of `createRemotePack`. Throws INVALID_ARGUMENT if it is given no pack. */
export function servePack(pack: unknown) {
  assertLanguagePack(pack);
  const { name, version, extensions, tests } = pack;
  const outliner = createOutliner({ languages: [pack] });
  const outline = (text: string, extension: string) => outliner.outline(`file.${extension}`, text);
  let resolve: Resolve | AsyncResolve | undefined;

  return {
    async describe(): Promise<PackDescription> {
      // A grammar or a query that doesn't load is one mistake, and not one in each file.
      if (!("scan" in pack)) for (const extension of Object.keys(extensions)) await outline("", extension);
      return { kind: "language", name, version, extensions, tests };
    },

    async handle(message: unknown, ask: (question: TreeQuestion) => unknown): Promise<unknown> {
      const request = message as PackRequest;
      if (request.type === "outline") return outline(request.text, request.extension);
      if (request.type === "resolve") return resolve ? resolve(request.from, request.imported) : [];
      resolve = await pack.createResolver?.(createAskingTree(ask));
      return undefined;
    },
  };
}

function createAskingTree(ask: (question: TreeQuestion) => unknown): IndexedTree {
  let paths: readonly string[] | undefined;
  return {
    get paths() {
      const sent = ask({ method: "paths", isKnown: paths !== undefined });
      paths ??= sent as string[];
      return paths;
    },
    has: (argument) => ask({ method: "has", argument }) as boolean,
    named: (argument) => ask({ method: "named", argument }) as string[],
    withExtensions: (...endings) => ask({ method: "withExtensions", endings }) as string[],
    mayHavePart: (argument) => ask({ method: "mayHavePart", argument }) as boolean,
    scopeOf: (argument) => ask({ method: "scopeOf", argument }) as Scope,
    readText: async (argument) => ask({ method: "readText", argument }) as string | undefined,
  };
}
