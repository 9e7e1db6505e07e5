// The public names, and those that only sibling packages need. These may change in any release.

export { AGENT_IGNORE_FILES, CLAUDE_SETTINGS, createHiderLookup } from "./classify/hidden-files.js";
export { classify } from "./classify/roles.js";
export * from "./index.js";
export { createFileReader } from "./scan/file-reader.js";
export { scanBackwards } from "./scan/helped-scan.js";
export { joinHashes } from "./scan/joined-hashes.js";
export { safeText } from "./scan/read-file.js";
export { listRedactedLines } from "./scan/redacted-lines.js";
export { createScanStore, SCAN, SCAN_EDITS } from "./scan/scan-store.js";
export { mayHoldWords } from "./scan/skipped-words.js";
export { redactSecrets } from "./secrets/redact.js";
