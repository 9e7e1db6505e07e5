import { defineExtractor } from "@gromit/extract";
import { isMap, isScalar, LineCounter, parseDocument } from "yaml";

const DESCRIPTION = /(?:^|\/)(?:openapi|swagger)\.(?:ya?ml|json)$/i;
const METHODS = ["get", "put", "post", "delete", "patch", "options", "head"];

export default defineExtractor({
  name: "openapi-routes",
  version: "1",
  inputs: ["**/{openapi,swagger}.{yaml,yml,json}", "**/{routes,handlers,controllers}/**"],

  async extract({ repo, warn }) {
    const code = repo.files.filter(({ path, role }) => role === "source" && !DESCRIPTION.test(path));
    const handlers = await Promise.all(
      code.map(async ({ path }) => ({ path, lines: (await repo.readText(path))?.split("\n") ?? [] })),
    );

    /**
     * A fact reaches the packet of any file that it cites, so each route cites its handler too.
     * @param {unknown} operationId
     */
    const handlerOf = (operationId) =>
      handlers.flatMap(({ path, lines }) => {
        const at = lines.findIndex((line) => line.split(/\W+/).includes(String(operationId)));
        return operationId && at !== -1 ? [{ path, start_line: at + 1 }] : [];
      });

    const facts = [];
    for (const { path } of repo.files.filter((file) => DESCRIPTION.test(file.path))) {
      // YAML is a superset of JSON, so one parser reads both.
      const lineCounter = new LineCounter();
      const document = parseDocument((await repo.readText(path)) ?? "", { lineCounter });
      const [error] = document.errors;
      if (error) {
        warn({ code: "FILE_MALFORMED", message: `${path}:${error.linePos?.[0].line} can't be parsed`, path });
        continue;
      }
      for (const [route, operations] of listEntries(document.get("paths"))) {
        for (const [method, operation] of listEntries(operations).filter(([key]) =>
          METHODS.includes(String(key)),
        )) {
          if (!isMap(operation)) continue;
          const summary = operation.get("summary");
          facts.push({
            kind: "route",
            content: `\`${String(method).toUpperCase()} ${route}\`${summary ? `: ${summary}` : ""}`,
            evidence: [
              { path, start_line: lineCounter.linePos(method.range?.[0] ?? 0).line },
              ...handlerOf(operation.get("operationId")),
            ],
          });
        }
      }
    }
    return facts;
  },
});

/**
 * @param {unknown} node
 * @returns {[import("yaml").Scalar, unknown][]}
 */
function listEntries(node) {
  return isMap(node) ? node.items.flatMap(({ key, value }) => (isScalar(key) ? [[key, value]] : [])) : [];
}
