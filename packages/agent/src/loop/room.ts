// How a model's context is shared out.

import { BYTES_PER_TOKEN } from "@gromit/text/internal";

/** The fixed prompt and the built-in tools stay under this. */
export const FIXED_TOKENS = 2000;
/** In characters. */
export const MAX_RESULT_LENGTH = 30_000;
/** Of what the context has room for beside the fixed tokens. */
const SHARES = { packet: 0.25, result: 0.15, compactAt: 0.7, kept: 0.2, transcript: 0.4, summary: 0.1 };

/** About what providers charge for a screenshot. */
const IMAGE_TOKENS = 1600;

export function estimateSize(value: unknown): number {
  let images = 0;
  const text = JSON.stringify(value, (key, part) => {
    const isImage = part?.mediaType && part.data;
    if (isImage) images++;
    // `shown` is for the user alone.
    return isImage || key === "shown" ? undefined : part;
  });
  return Math.ceil(Buffer.byteLength(text ?? "") / BYTES_PER_TOKEN) + images * IMAGE_TOKENS;
}

/** In tokens, for the model that has the task now. */
export function computeRoom(use: keyof typeof SHARES, driver: { contextSize(): number }): number {
  return Math.floor((driver.contextSize() - FIXED_TOKENS) * SHARES[use]);
}
