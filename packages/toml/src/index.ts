export type * from "./contract.js";
export { setTable, setTableArray } from "./set-table.js";
