export { createGromitAgent, createOpenCodeAgent, createTemplateAgent } from "./backends/agent-commands.js";
export { createAgentBackend, createModelBackend } from "./backends/backends.js";
export type * from "./contract.js";
export { createDeveloper } from "./developer/developer.js";
export { createRepositorySource } from "./source/repository-source.js";
export { createPlanStore } from "./store.js";
export { suggestCommitMessage } from "./workbench/commit/message.js";
export { createWorkbench } from "./workbench/workbench.js";
