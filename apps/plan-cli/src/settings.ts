import { createResolver, readSettings } from "@gromit/workspace/internal";
import * as z from "zod";

const name = z.string().trim().min(1).optional();
const command = z.array(z.string()).min(1).optional();

const schema = z.object({
  plan: z
    .strictObject({
      backend: name,
      model: name,
      draft_model: name,
      challenge_model: name,
      command,
      resume_command: command,
      budget: z.int().min(1000).optional(),
      verify_timeout_seconds: z.number().positive().max(86_400).optional(),
    })
    .default({}),
});

export type PlanSettings = z.infer<typeof schema>["plan"];

export const workspace = () => createResolver({ env: process.env }).resolve();

export async function loadPlanSettings(): Promise<PlanSettings> {
  return (await readSettings(workspace().settingsFile, schema)).value.plan;
}
