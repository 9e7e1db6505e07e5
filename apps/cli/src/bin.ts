#!/usr/bin/env node
// A hook runs on every tool call of an agent, and can't afford to load the argument parser.
const [command, ...rest] = process.argv.slice(2);
if (command === "hook" && rest.length > 0 && !rest.some((word) => word === "--help" || word === "-h")) {
  void import("./hook/hook.js").then(({ hook }) => hook(rest));
} else {
  void import("./start/run-main.js").then(({ runMain }) => runMain());
}

export {};
