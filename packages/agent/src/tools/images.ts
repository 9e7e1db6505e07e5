import type { Image } from "@gromit/models/contract";
import { refuse } from "./define.js";

/** Anthropic takes 5 MB of base64. */
const MAX_BYTES = 3_750_000;
/** The kinds that providers take, by their first bytes: they refuse an image whose stated type is wrong. */
const SIGNATURES: readonly (readonly [mediaType: string, start: RegExp])[] = [
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
];

export const IMAGE_NAME = /\.(?:png|jpe?g|gif|webp)$/i;

/** Undefined if it is no image. */
export function readImage(bytes: Buffer): Image | undefined {
  const start = bytes.toString("hex", 0, 12);
  const [mediaType] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (mediaType && bytes.length > MAX_BYTES) throw refuse("The image is over 3.75 MB.", "Make it smaller.");
  return mediaType ? { mediaType, data: bytes.toString("base64") } : undefined;
}
