// Checks of plain data, for what a third party's code hands us. A schema library would slow every query's start.

export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === "string";
export const isName: Check = (value) => typeof value === "string" && value !== "";
export const isFunction: Check = (value) => typeof value === "function";

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

export function list(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

export function record(checkKey: Check, checkValue: Check): Check {
  return (value) =>
    isObject(value) && Object.keys(value).every(checkKey) && Object.values(value).every(checkValue);
}

export function object(fields: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(fields);
  return (value) => isObject(value) && checks.every(([field, check]) => check(value[field]));
}
