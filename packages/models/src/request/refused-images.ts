import { isGromitError } from "@gromit/errors";
import type { Message, ModelRequest, Reply } from "../contract.js";

/** Servers answer with 400 or with 500, and agree on no code. */
const ABOUT_IMAGES = /image|vision|multi-?modal|mmproj/i;
const LEFT_OUT = "[An image is left out, since this model refused it.]";

type Send = (request: ModelRequest) => Promise<Reply>;

/**
 * No list says which models take images, so each image is tried. One that is refused is left out from then on,
 * since it would otherwise fail every later request of its conversation.
 */
export function withoutRefusedImages(send: Send): Send {
  const refused = new Set<string>();

  function dropRefused(message: Message): Message {
    if (message.role === "assistant" || !message.images?.some(({ data }) => refused.has(data)))
      return message;
    const images = message.images.filter(({ data }) => !refused.has(data));
    return { ...message, images, text: `${message.text}\n${LEFT_OUT}` };
  }

  return async (request) => {
    const messages = request.messages.map(dropRefused);
    try {
      return await send({ ...request, messages });
    } catch (error) {
      const images = messages.flatMap((message) => (message.role !== "assistant" && message.images) || []);
      const isRefusal = isGromitError(error, "MODEL_REQUEST_REFUSED", "MODEL_UNAVAILABLE");
      // The model's own name, before the colon, may have such a word in it.
      if (images.length === 0 || !isRefusal || !ABOUT_IMAGES.test(error.message.replace(/^.*?: /, "")))
        throw error;
      for (const { data } of images) refused.add(data);
      const reply = await send({ ...request, messages: request.messages.map(dropRefused) });
      return { ...reply, imagesRefused: error.message };
    }
  };
}
