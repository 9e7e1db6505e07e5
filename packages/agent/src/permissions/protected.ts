import { foldSpelling, matchAny, pathWithin, toForwardSlashes } from "@gromit/text/internal";

/** Each is tested on a whole path in lower case, with forward slashes. */
const PROTECTED: readonly (readonly [RegExp, string])[] = [
  [/(?:^|\/)\.git(?:\/|$)/, "git's own data"],
  [/(?:^|\/)\.gromit(?:\/|$)/, "Gromit's settings"],
  [/(?:^|\/)\.env(?:rc|\.(?!(?:example|sample|template|dist)$)[^/]*)?$/, "an environment file"],
  [
    matchAny([/[^/]\.(?:pem|key|p12|pfx|jks|keystore)$/, /(?:^|\/)id_(?:rsa|dsa|ecdsa|ed25519)[^/.]*$/]),
    "a key",
  ],
  [/(?:^|\/)(?:\.ssh|\.gnupg|\.aws|\.netrc|\.git-credentials|\.pypirc)(?:\/|$)/, "a store of keys"],
  [/^\/proc\/.*\/environ$/, "a process's environment"],
];

/** Like `pathWithin`, but also where only a disk that ignores case or Unicode form takes the folder for the same. */
export const pathWithinAnySpelling = (folder: string, path: string) =>
  pathWithin(foldSpelling(folder), foldSpelling(path));

/** What a path is, if no tool may touch it. A folder above the project is no reason. */
export function describeProtection(
  path: string,
  { root, folders }: { root: string; folders: readonly string[] },
): string | undefined {
  if (folders.some((folder) => pathWithinAnySpelling(folder, path) && !pathWithin(folder, root)))
    return "Gromit's settings";
  const name = (pathWithin(root, path) ?? toForwardSlashes(path)).toLowerCase();
  return PROTECTED.find(([pattern]) => pattern.test(name))?.[1];
}
