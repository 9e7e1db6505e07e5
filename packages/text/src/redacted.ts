/** What stands in the place of a secret. Whatever writes files must never write it. */
export const REDACTED = "[REDACTED]";
