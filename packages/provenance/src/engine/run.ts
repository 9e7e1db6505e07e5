import { createHash } from "node:crypto";
import type { Codec, Derivation, Engine, Input, Lineage, ResultStorage, Run, Step } from "../contract.js";
import { type Dependency, type Result, ResultTable } from "./result-table.js";

/** The last value that was decoded for each result, so that a process that stays open decodes only what changed. */
type DecodedValues = Map<string, { readonly stamp: string; readonly value: unknown }>;

const MAX_DECODED = 5000;

/**
 * Keeps each derivation's result with the stamps of the inputs that it read. A result is derived again only
 * when one of those differs. If it then comes out the same, so does its stamp, and what depends on it stands.
 */
export function createEngine<Context>(storage: ResultStorage): Engine<Context> {
  const decoded: DecodedValues = new Map();
  return {
    start(context) {
      if (decoded.size > MAX_DECODED) decoded.clear();
      return new EngineRun(context, storage, decoded);
    },
  };
}

const describe = (name: string, key: string) => (key === "" ? name : `${name}[${key}]`);

/** A value whose own stamp shows it to be the stored one isn't encoded again. */
function encodeValue<T>(codec: Codec<T>, value: T, stored?: Result): Pick<Result, "stamp" | "bytes"> {
  const ownStamp = codec.stamp?.(value);
  if (stored && stored.stamp === ownStamp) return { bytes: stored.bytes, stamp: ownStamp };
  const bytes = codec.encode(value);
  return { bytes, stamp: ownStamp ?? createHash("sha256").update(bytes).digest("base64url").slice(0, 16) };
}

class EngineRun<Context> implements Run<Context> {
  readonly derived: string[] = [];
  hasDiscarded = false;
  readonly #context: Context;
  readonly #storage: ResultStorage;
  readonly #decoded: DecodedValues;
  readonly #tables = new Map<string, ResultTable>();
  readonly #current = new Map<string, Promise<Result>>();

  constructor(context: Context, storage: ResultStorage, decoded: DecodedValues) {
    this.#context = context;
    this.#storage = storage;
    this.#decoded = decoded;
  }

  readonly get = async <T>(input: Input<Context, T>, key = ""): Promise<T> => {
    if ("read" in input) return input.read(this.#context, key);
    return this.#decode(input, key, await this.#refresh(input, key));
  };

  async trace<T>(derivation: Derivation<Context, T>, key = ""): Promise<Lineage> {
    const { dependencies } = await this.#refresh(derivation, key);
    const inputs = dependencies.map(([name, inputKey, stamp]) => [describe(name, inputKey), stamp]);
    return { version: derivation.version, inputs: Object.fromEntries(inputs) };
  }

  peek<T>(derivation: Derivation<Context, T>, key = ""): T | undefined {
    const stored = this.#openTable(derivation).get(key);
    return stored && this.#decode(derivation, key, stored);
  }

  finish(): void {
    for (const table of this.#tables.values()) table.save();
  }

  #refresh<T>(derivation: Derivation<Context, T>, key: string): Promise<Result> {
    const id = describe(derivation.name, key);
    const current = this.#current.get(id) ?? this.#reuseOrDerive(derivation, key);
    this.#current.set(id, current);
    return current;
  }

  async #reuseOrDerive<T>(derivation: Derivation<Context, T>, key: string): Promise<Result> {
    const stored = this.#openTable(derivation).get(key);
    return stored && (await this.#isCurrent(derivation, stored)) ? stored : this.#derive(derivation, key);
  }

  /** In the order of reading, since a later input may have been needed only because of an earlier one's value. */
  async #isCurrent<T>({ inputs }: Derivation<Context, T>, { dependencies }: Result): Promise<boolean> {
    for (const [name, key, stamp] of dependencies) {
      const input = inputs.find((each) => each.name === name);
      if (!input || (await this.#stamp(input, key)) !== stamp) return false;
    }
    return true;
  }

  #stamp(input: Input<Context>, key: string): string | Promise<string> {
    if ("read" in input) return input.stamp(this.#context, key);
    return this.#refresh(input, key).then(({ stamp }) => stamp);
  }

  async #derive<T>(derivation: Derivation<Context, T>, key: string): Promise<Result> {
    const { name, inputs, codec } = derivation;
    const read = new Map<string, { input: Input<Context>; key: string }>();
    let isKept = true;
    const step: Step<Context, T> = {
      context: this.#context,
      key,
      get: async (input, inputKey = "") => {
        if (!inputs.includes(input))
          throw new Error(`${name} reads ${input.name}, which it doesn't declare.`);
        read.set(describe(input.name, inputKey), { input, key: inputKey });
        return this.get(input, inputKey);
      },
      previous: () => this.peek(derivation, key),
      discard() {
        isKept = false;
      },
    };
    const value = await derivation.derive(step);
    this.derived.push(describe(name, key));

    const dependencies: Dependency[] = [];
    for (const each of read.values())
      dependencies.push([each.input.name, each.key, await this.#stamp(each.input, each.key)]);
    const table = this.#openTable(derivation);
    const result = { ...encodeValue(codec, value, table.get(key)), dependencies };
    if (isKept) table.set(key, result);
    else this.hasDiscarded = true;
    return result;
  }

  /** A new result is decoded too, so that it can't differ from the same one when it is read back. */
  #decode<T>({ name, codec }: Derivation<Context, T>, key: string, { stamp, bytes }: Result): T {
    const id = describe(name, key);
    const last = this.#decoded.get(id);
    if (last?.stamp === stamp) return last.value as T;
    const value = codec.decode(bytes);
    this.#decoded.set(id, { stamp, value });
    return value;
  }

  #openTable<T>(derivation: Derivation<Context, T>): ResultTable {
    const table = this.#tables.get(derivation.name) ?? new ResultTable(this.#storage, derivation);
    this.#tables.set(derivation.name, table);
    return table;
  }
}
