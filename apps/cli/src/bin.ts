#!/usr/bin/env node
// A hook runs on every tool call of an agent, and can't afford to load the argument parser.
const [command, ...rest] = process.argv.slice(2);
if (command === "hook" && rest.length > 0 && !rest.some((word) => word === "--help" || word === "-h")) {
  await (await import("./hook/hook.js")).hook(rest);
} else {
  await import("./main.js");
}

export {};
