// What every query needs in order to judge stored facts, without the code that asks a model.
export { anchorOf, followEvidence } from "./review/anchors.js";
export { isActive, loadReviewedFacts, overrideByObserved } from "./review/review-facts.js";
export { definesSubjectOf, isRewording, subjectKey } from "./review/subjects.js";
