import { fileURLToPath } from "node:url";
import type { ContentBlock } from "@agentclientprotocol/sdk";
import { GromitError } from "@gromit/errors";
import type { Image } from "@gromit/models/contract";
import type { Attachment } from "../contract.js";
import { readImage } from "../tools/images.js";

/** An editor's prompt as the agent takes it. A link to a file becomes `@path`. */
export function readPrompt(blocks: readonly ContentBlock[]) {
  const words: string[] = [];
  const images: Image[] = [];
  const attachments: Attachment[] = [];

  function addImage(data: string): void {
    const image = readImage(Buffer.from(data, "base64"));
    if (!image) throw refuseContent();
    images.push(image);
  }

  for (const block of blocks) {
    if (block.type === "text") words.push(block.text);
    else if (block.type === "image") addImage(block.data);
    else if (block.type === "resource_link")
      words.push(isFile(block.uri) ? `@"${toSource(block.uri)}"` : block.uri);
    else if (block.type !== "resource") throw refuseContent();
    else if ("blob" in block.resource) addImage(block.resource.blob);
    else attachments.push({ source: toSource(block.resource.uri), text: block.resource.text });
  }
  return { text: words.join(" "), images, attachments };
}

const isFile = (uri: string) => /^file:/i.test(uri);
const toSource = (uri: string) => (isFile(uri) ? fileURLToPath(uri) : uri);

function refuseContent(): GromitError {
  return new GromitError("INVALID_ARGUMENT", "A prompt can hold text, and PNG, JPEG, GIF or WebP images.", {
    remedy: "Send it without the other content.",
  });
}
