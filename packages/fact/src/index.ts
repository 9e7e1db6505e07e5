export { ARTIFACTS } from "./artifacts.js";
export type * from "./contract.js";
export { checkDrafts, cite, factFromDraft } from "./evidence.js";
export { dropTestProgress, revealSkippedTests } from "./go-test.js";
export { factId, hashOf } from "./identity.js";
export { byAuthority, strongestPerSubject } from "./precedence.js";
export { ranNoTests } from "./ran-no-tests.js";
export { categorySchema, dataOf, factSchema } from "./schemas.js";
export {
  describeCommand,
  describeDoctrineGap,
  describeModule,
  describeRule,
  describeStatement,
  describeTerm,
} from "./wording.js";
