// An entry of its own, since it alone loads the schemas.
export {
  buildArchitecture,
  buildDirectories,
  buildGlossary,
  buildNotes,
  buildRisks,
  buildSourcemap,
  buildValidation,
} from "./artifacts/build-artifacts.js";
export { listPathsInScope } from "./artifacts/scope.js";
