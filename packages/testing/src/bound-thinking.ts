import { createHash } from "node:crypto";
import type { Answer, Received } from "./model-server.js";

interface WireMessage {
  readonly content: readonly { readonly signature?: string }[];
}

export const listSignatures = ({ content }: WireMessage) =>
  content.flatMap(({ signature }) => signature ?? []);

function sign(...prefix: unknown[]): string {
  const json = JSON.stringify(prefix, (key, value) => (key === "cache_control" ? undefined : value));
  return createHash("sha256").update(json).digest("hex");
}

/** Adds Anthropic's rule to a script: each reply thinks, and its thinking is valid only behind the request that it answered. */
export function withBoundThinking(script: (request: Received, count: number) => Answer) {
  return (request: Received, count: number): Answer => {
    const { system, tools, messages } = JSON.parse(request.body);
    const isBound = (message: WireMessage, at: number) =>
      listSignatures(message).every((signature) => signature === sign(system, tools, messages.slice(0, at)));
    if (!messages.every(isBound))
      return { status: 400, text: "The block is bound to a different conversation" };
    return { ...script(request, count), signature: sign(system, tools, messages) };
  };
}
