import { GromitError, getErrorMessage, hasErrno } from "@gromit/errors/internal";
import type { IndexedTree, Outline, ScannedPack } from "../contract.js";
import type { PackDescription, PackRequest, TreeQuestion } from "./protocol.js";

interface Connection {
  /** Carries a request to `servePack`, and meanwhile has its questions answered. */
  call(request: PackRequest, answer?: (question: unknown) => unknown): Promise<unknown>;
  /** A file on which the pack hangs is given up, or every query would wait for it again. */
  isTimeout(error: unknown): boolean;
}

/** Stands for a pack that `servePack` runs. Only the resolver that it created last may be used. */
export function createRemotePack(
  { name, version, extensions, tests }: PackDescription,
  { call, isTimeout }: Connection,
): ScannedPack {
  return {
    name,
    version,
    extensions,
    tests,

    async scan(text, extension) {
      try {
        return (await call({ type: "outline", text, extension })) as Outline;
      } catch (error) {
        if (hasErrno(error, "FILE_UNREADABLE")) throw giveUp(getErrorMessage(error));
        const message = `The language pack "${name}" failed: ${getErrorMessage(error)}`;
        throw isTimeout(error) ? giveUp(message) : new Error(message, { cause: error });
      }
    },

    async createResolver(tree) {
      const answer = (question: unknown) => askTree(tree, question as TreeQuestion);
      await call({ type: "createResolver" }, answer);
      return async (from, imported) => (await call({ type: "resolve", from, imported }, answer)) as string[];
    },
  };
}

function giveUp(message: string): GromitError {
  return new GromitError("FILE_UNREADABLE", message, { remedy: "Correct the file, or the pack." });
}

function askTree(tree: IndexedTree, question: TreeQuestion): unknown {
  if (question.method === "withExtensions") return tree.withExtensions(...question.endings);
  if (question.method !== "paths") return tree[question.method](question.argument);
  // Reading it notes the lookup, so it is read even when it needn't be sent.
  const { paths } = tree;
  return question.isKnown ? undefined : paths;
}
