import { expect, it } from "vitest";
import { readWording, saysTheSame } from "./rewording.js";

const compare = (left, right) => [
  saysTheSame(readWording(left), readWording(right)),
  saysTheSame(readWording(right), readWording(left)),
];

it.each([
  ["Amounts are stored in cents, never in dollars", "amounts are always kept in cents, not dollars."],
  [
    "The retry limit is three because the gateway bans clients",
    "The retry cap is 3, since the gateway bans clients!",
  ],
  ["`retryLoop` sleeps before the first attempt", "retryLoop sleeps before its first attempt"],
  ["Call init before start", "Before start, call init"],
  ["Don't mock the clock in these tests", "Never mock the clock in tests"],
  ["The ledger rounds totals", "Totals are rounded by the ledger"],
  ["The cart total is rounded to cents", "The cart total is rounded to whole cents"],
  ["Amounts are stored in cents in the ledger table", "The ledger table stores amounts in cents"],
  ["金额以分为单位", "金额以分为单位。"],
])("takes %j and %j for one note", (left, right) => expect(compare(left, right)).toEqual([true, true]));

it.each([
  ["The cache is thread-safe", "The cache is not thread-safe"],
  ["The pool can be shared", "The pool can't be shared"],
  ["It retries 3 times", "It retries 5 times"],
  ["It returns 1 on a miss", "It returns -1 on a miss"],
  ["The timeout here is in seconds", "The timeout here is in milliseconds"],
  ["Call init before start", "Call start before init"],
  ["Call init before start", "Call init after start"],
  ["It converts cents to dollars", "It converts dollars to cents"],
  ["Use cents, never dollars", "Use dollars, never cents"],
  ["Reads are not cached, writes are cached", "Reads are cached, writes are not cached"],
  ["The loop runs while count < max", "The loop runs while count <= max"],
  ["Admins can delete invoices", "Only admins can delete invoices"],
  ["Totals are rounded up", "Totals are rounded down"],
  ["Totals are rounded", "Totals are rounded down"],
  ["Writer 1 holds slot 3", "Writer 3 holds slot 1"],
  ["Variant a breaks the export job", "Variant b breaks the export job"],
  ["Der Cache ist threadsicher", "Der Cache ist nicht threadsicher"],
  ["缓存是线程安全的", "缓存不是线程安全的"],
  ["Use the cache for session lookups", "Disable the cache for session lookups"],
  ["The signer supports these digests", "The signer supports these digests poorly"],
  ["Use `.env` for secrets", "Use `.env.local` for secrets"],
  ["Data is copied to the replica", "Data is copied from the replica"],
  ["The parser calls the lexer", "The parser is called by the lexer"],
  ["Run git push -f", "Run git push -F"],
  ["It tests a && b", "It tests a || b"],
  ["It is written in C++.", "It is written in C#."],
  ["getUser is slow", "getUsers is slow"],
  ["Use npm to install packages", "We used to install packages with npm"],
  ["The API validates tokens", "The API should validate tokens"],
  ["🙂", "🙁"],
])("keeps %j apart from %j", (left, right) => expect(compare(left, right)).toEqual([false, false]));
