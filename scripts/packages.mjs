import fs from "node:fs";
import { join } from "node:path";
import { ROOT } from "./set-up.mjs";

/**
 * The published packages in a folder of the checkout.
 * @param {"packages" | "apps"} group
 * @returns {{folder: string, name: string, version: string, exports: Record<string, Record<string, string>>, bin?: object, engines?: object, license?: string}[]}
 */
export function publishedIn(group) {
  return fs
    .readdirSync(join(ROOT, group))
    .map((name) => join(ROOT, group, name))
    .map((folder) => ({ folder, ...JSON.parse(fs.readFileSync(join(folder, "package.json"), "utf8")) }))
    .filter((manifest) => !manifest.private);
}
