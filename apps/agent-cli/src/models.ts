import { findArms, type ModelArm } from "@gromit/agent/internal";
import type { AgentSettings } from "@gromit/agent/settings";
import * as models from "@gromit/models/internal";
import { createRouter, type Router } from "@gromit/router";
import type { Project } from "./project.js";

/** Gives the choice back to the router. */
const AUTO = "auto";

export interface ModelFlags {
  readonly provider?: string;
  readonly model?: string;
  readonly local?: boolean;
}

/** The router, and the means to change its models in a conversation. */
export async function openModels({ quality, warn }: Project, settings: AgentSettings, flags: ModelFlags) {
  const common = {
    models,
    env: process.env,
    warn,
    local: flags.local,
    settings: settings.provider,
    arms: settings.router.arms,
  };
  const route = (arms: readonly ModelArm[]) =>
    createRouter({ arms, store: quality, costWeight: settings.router.cost_weight });
  const startingArms = await findArms({ ...common, provider: flags.provider, model: flags.model });
  let arms = startingArms;
  let current = route(arms);

  const findConfigured = () =>
    findArms({
      ...common,
      env: { ...process.env, GROMIT_PROVIDER: undefined, GROMIT_MODEL: undefined },
    }).catch(() => startingArms);

  /** A model's own name may have a slash in it, so only a known provider counts as a prefix. */
  function findNamed(name: string): Promise<ModelArm[]> {
    const providers = [...models.PROVIDER_NAMES, ...Object.keys(settings.provider.endpoints ?? {})];
    const [prefix = "", ...rest] = name.split("/");
    const provider = providers.find((each) => each.toLowerCase() === prefix.toLowerCase());
    const env = { ...process.env, GROMIT_MODEL: undefined };
    if (provider) return findArms({ ...common, env, provider, model: rest.join("/") || undefined });
    const listed = settings.router.arms?.find(({ model }) => model === name);
    return findArms({ ...common, env, provider: listed?.provider ?? arms[0]?.id.split("/")[0], model: name });
  }

  const router: Router<ModelArm> = {
    classify: current.classify,
    pick: (need) => current.pick(need),
    reward: (outcome) => current.reward(outcome),
    coolDown: (arm, ms) => current.coolDown(arm, ms),
  };
  return {
    router,
    /** As `provider/model`. */
    list: async () => [
      ...new Set([...arms, ...startingArms, ...(await findConfigured())].map(({ id }) => id)),
    ],
    /** Takes `provider/model`, a provider, a model of the current one, or `auto`. Resolves to what is then in use. */
    async use(name: string): Promise<string[]> {
      arms = name.toLowerCase() === AUTO ? await findConfigured() : await findNamed(name);
      current = route(arms);
      return arms.map(({ id }) => id);
    },
  };
}
