export type * from "./contract.js";
export { createPlanServer } from "./plan-server.js";
export { serveStreams } from "./rpc/serve-streams.js";
export { connect } from "./socket/connect.js";
export { listen } from "./socket/listen.js";
