/** Loads a view. Ink draws no live frames if it sees `CI` as it loads, even on a real terminal. */
export async function loadScreen<T>(load: () => Promise<T>): Promise<T> {
  const { CI, NODE_ENV } = process.env;
  // React's development build is slower, and keeps a record of every render.
  Object.assign(process.env, { CI: "false", NODE_ENV: "production" });
  try {
    return await load();
  } finally {
    for (const [name, value] of Object.entries({ CI, NODE_ENV })) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}
