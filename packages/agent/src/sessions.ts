export { listPastEvents } from "./sessions/past-events.js";
export { createSessionStore } from "./sessions/store.js";
