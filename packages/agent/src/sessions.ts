export { createSessionStore } from "./sessions/store.js";
