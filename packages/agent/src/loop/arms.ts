import { GromitError, isGromitError, type Warn } from "@gromit/errors";
import type { Model, ModelOptions } from "@gromit/models/contract";
import type { ModelArm } from "../contract.js";

/** Local servers whose usual addresses are tried under `local`, if none is configured. */
const USUAL_LOCAL = ["ollama", "llamacpp"];

export interface ArmSetting {
  readonly provider: string;
  /** Without one, a local server's models are all arms. */
  readonly model?: string;
  readonly cost?: number;
  readonly tools?: boolean;
}

export interface ArmOptions extends Pick<ModelOptions, "settings" | "env" | "provider" | "model"> {
  /** `@gromit/models`. */
  readonly models: {
    openModel(options: ModelOptions): Promise<Model>;
    isLocalProvider(options: ModelOptions): boolean;
    listModels(options: ModelOptions): Promise<readonly { name: string; tools: boolean }[]>;
  };
  readonly arms?: readonly ArmSetting[];
  /** Only models on this machine. No other server is contacted at all. */
  readonly local?: boolean;
  readonly warn?: Warn;
}

/** The configured models. A `provider` or a `model`, given here or in the environment, pins the choice. */
export async function findArms(options: ArmOptions): Promise<ModelArm[]> {
  const { models, settings = {}, env = {}, local, warn } = options;
  const common = {
    settings: { ...settings, model: undefined },
    env: { ...env, GROMIT_MODEL: undefined },
    retries: 0,
  };
  const isLocal = ({ provider, model }: ArmSetting) => models.isLocalProvider({ ...common, provider, model });

  async function listArms(setting: ArmSetting): Promise<ModelArm[]> {
    const { provider, model, cost = isLocal(setting) ? 0 : 1 } = setting;
    if (local && !isLocal(setting)) return [];
    // Under `local`, only the server's own list shows that it doesn't pass a model on.
    const served =
      isLocal(setting) && (!model || (local && provider === "ollama"))
        ? await models.listModels({ ...common, provider })
        : undefined;
    const found = served?.filter(({ name }) => !model || name === model || name === `${model}:latest`) ?? [
      { name: model, tools: true },
    ];
    return Promise.all(
      found.map(async ({ name, tools }) => {
        const opened = await models.openModel({ ...common, provider, model: name });
        return {
          id: opened.id,
          contextSize: opened.contextSize,
          tools: setting.tools ?? tools,
          cost,
          open: async () => opened,
        };
      }),
    );
  }

  const wanted = wantedBy(options, isLocal);
  const results = await Promise.allSettled(wanted.map(listArms));
  const arms = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
  for (const result of results) {
    if (result.status === "fulfilled") continue;
    if (arms.length === 0 || !isGromitError(result.reason)) throw result.reason;
    warn?.({ code: "EXTENSION_FAILED", message: result.reason.message });
  }
  if (arms.length > 0) return arms.filter(({ id }, at) => arms.findIndex((arm) => arm.id === id) === at);
  throw new GromitError(
    "MODEL_NOT_CONFIGURED",
    `There is no model${local ? " on this machine" : ""} to work with.`,
    {
      remedy: local
        ? "Start Ollama or llama-server with a model, or leave out --local."
        : 'Set a key such as ANTHROPIC_API_KEY and add `--provider anthropic`, or start Ollama and add `--provider ollama`. To keep the choice, set default = "…" under [provider] in the settings.',
    },
  );
}

function wantedBy(options: ArmOptions, isLocal: (setting: ArmSetting) => boolean): ArmSetting[] {
  const { settings = {}, env = {}, arms = [], local } = options;
  const pinned = (options.provider || env.GROMIT_PROVIDER)?.toLowerCase();
  const model = options.model || env.GROMIT_MODEL;
  const usual = settings.default ? [{ provider: settings.default.toLowerCase(), model: settings.model }] : [];
  const stated = [
    ...arms,
    ...usual.filter((each) => each.model || !arms.some(({ provider }) => provider === each.provider)),
  ];

  const provider = pinned || (model && (arms.find((arm) => arm.model === model) ?? stated.at(-1))?.provider);
  if (provider) {
    const own = stated.filter((each) => each.provider === provider && (!model || each.model === model));
    return own.length > 0 ? own : [{ provider, model }];
  }
  const servers = Object.keys(settings.endpoints ?? {})
    .map((name) => ({ provider: name.toLowerCase() }))
    .filter((server) => !stated.some((each) => each.provider === server.provider) && isLocal(server));
  // A list of arms is complete, and no server is added to it.
  const all = arms.length > 0 ? stated : [...stated, ...servers];
  return local && !all.some(isLocal) ? USUAL_LOCAL.map((name) => ({ provider: name })) : all;
}
