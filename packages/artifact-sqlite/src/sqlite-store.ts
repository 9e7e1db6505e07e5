import { AsyncLocalStorage } from "node:async_hooks";
import { createArtifactStore } from "@gromit/artifact";
import { GromitError } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell/contract";
import pLimit from "p-limit";
import type { SqliteStore, SqliteStoreOptions } from "./contract.js";
import { type Connection, openConnection, runStep } from "./database.js";

/** A name can pass to another repository, so a cell is also known by when it was attached. */
const OF_CELL = "project = ? AND attached_at = ?";
const identify = ({ name, createdAt }: Cell) => [name, createdAt];

/** Keeps each artifact as a row of JSON in one SQLite file, which is opened on first use. */
export function createSqliteStore(options: string | SqliteStoreOptions): SqliteStore {
  const { path, timeoutMs = 60_000 } = typeof options === "string" ? { path: options } : { ...options };
  if (typeof path !== "string" || path === "" || /^\w{2,}:\/\//.test(path)) {
    throw new GromitError("INVALID_ARGUMENT", "A SQLite store needs the path of a local file.", {
      remedy: 'Call it as createSqliteStore("memory.db").',
    });
  }
  let connection: Connection | undefined;
  const oneAtATime = pLimit(1);
  const transaction = new AsyncLocalStorage<true>();

  function connect(): Connection {
    connection ??= openConnection(path);
    return connection;
  }

  function use<T>(step: (connection: Connection) => T): Promise<T> {
    const run = () => runStep(() => step(connect()), { path, timeoutMs });
    // There is one connection, so another caller waits, or it would see rows that aren't committed.
    return transaction.getStore() ? run() : oneAtATime(run);
  }

  async function transact<T>(work: () => Promise<T>): Promise<T> {
    await use((db) => db.exec("BEGIN IMMEDIATE"));
    try {
      const result = await work();
      await use((db) => db.exec("COMMIT"));
      return result;
    } finally {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      if (connection?.inTransaction) connection.exec("ROLLBACK");
    }
  }

  const exclusively = <T>(work: () => Promise<T>) =>
    oneAtATime(() => transaction.run(true, transact, work)) as Promise<T>;
  const selectTexts = (sql: string, values: readonly string[]) =>
    use((db) => db.prepare(sql).pluck().all(values) as string[]);
  const change = async (sql: string, values: readonly string[]) =>
    void (await use((db) => db.prepare(sql).run(values)));

  const store = createArtifactStore({
    locate: ({ name }, key) => `${key} of "${name}" in ${path}`,
    exclusively: (_cell, work) => exclusively(work),
    async get(cell, key) {
      const [json] = await selectTexts(`SELECT data FROM artifacts WHERE ${OF_CELL} AND key = ?`, [
        ...identify(cell),
        key,
      ]);
      return json === undefined ? undefined : Buffer.from(json);
    },
    put: (cell, key, bytes) =>
      change("INSERT OR REPLACE INTO artifacts VALUES (?, ?, ?, ?)", [
        ...identify(cell),
        key,
        Buffer.from(bytes).toString(),
      ]),
    delete: (cell, key) =>
      change(`DELETE FROM artifacts WHERE ${OF_CELL} AND key = ?`, [...identify(cell), key]),
    async list(cell, folder) {
      const prefix = folder === "." ? "" : `${folder}/`;
      const keys = await selectTexts(`SELECT key FROM artifacts WHERE ${OF_CELL}`, identify(cell));
      const below = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
      return below.filter((name) => !name.includes("/"));
    },
  });

  return {
    ...store,
    clear: (cell) => exclusively(() => change(`DELETE FROM artifacts WHERE ${OF_CELL}`, identify(cell))),
    close: () =>
      oneAtATime(() => {
        connection?.close();
        connection = undefined;
      }),
  };
}
