import { categorySchema } from "@gromit/fact";
import * as z from "zod";
import type { Packet, SectionName } from "./contract.js";
import { TITLES } from "./render.js";

const sectionName = z.enum(Object.keys(TITLES) as SectionName[]);
const count = z.int().min(0);

export const packetSchema: z.ZodType<Packet> = z.object({
  version: z.literal(1),
  level: z.enum(["project", "spec", "task"]),
  project: z.string(),
  git_sha: z.string().nullable(),
  budget: count,
  token_count: count,
  sections: z.array(
    z.object({
      name: sectionName,
      content: z.string(),
      token_estimate: count,
      facts: z.array(z.object({ fact_id: z.string(), category: categorySchema })),
    }),
  ),
  files: z.array(z.object({ path: z.string(), ranges: z.array(z.tuple([count, count])) })),
  omitted: z.array(z.object({ section: sectionName, item: z.string(), reason: z.enum(["left-out", "cut"]) })),
});
