// What later releases added is optional, so every session that was ever saved has version 1.
import * as z from "zod";
import type { Session } from "../contract.js";

const text = z.string();
/** Each of these becomes a file's name. */
const name = text.regex(/^\w[\w.-]*$/);
const flag = z.boolean().optional();
const vendor = z.record(text, z.unknown()).optional();
const images = z.array(z.object({ mediaType: text, data: text })).optional();

const part = z.union([
  z.object({ type: z.enum(["text", "reasoning"]), text, vendor }),
  z.object({
    type: z.literal("call"),
    id: text,
    name: text,
    input: z.unknown(),
    problem: text.optional(),
    vendor,
  }),
]);

const message = z.discriminatedUnion("role", [
  z.object({ role: z.literal("user"), text, images, shown: text.optional() }),
  z.object({ role: z.literal("assistant"), parts: z.array(part), model: text.optional() }),
  z.object({ role: z.literal("tool"), id: text, text, failed: flag, images, shown: text.optional() }),
]);

const version = z.object({ hash: name, mode: z.int() }).nullable();
const checkpoint = z.object({
  prompt: text,
  changes: z.array(
    z.object({ path: text, before: version, after: version, at: z.number().optional(), proven: flag }),
  ),
  ran_commands: flag,
  undone: flag,
});

export const sessionSchema: z.ZodType<Session> = z.object({
  id: text.regex(/^[\w-]+$/),
  title: text,
  updated_at: text,
  revision: z.int(),
  task: text,
  messages: z.array(message),
  files: z.array(
    z.object({
      path: text,
      hash: text,
      whole: flag,
      ranges: z.array(z.tuple([z.int(), z.int()])).optional(),
    }),
  ),
  rules: z.array(text).optional(),
  unproven: z.array(text),
  proof_failed: flag,
  checkpoints: z.array(checkpoint).optional(),
  copies: name.optional(),
  context: z.object({ tokens: z.number(), size: z.number() }).optional(),
  usage: z.object({ input: z.number(), cached: z.number(), output: z.number() }),
});
