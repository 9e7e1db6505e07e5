import { ModelError } from "@gromit/models";
import { expect, it } from "vitest";
import { chooseWait } from "./retry-wait.js";

it.each([
  ["MODEL_UNAVAILABLE", {}, [1, 2, 4, 8, 15, 15, 15]],
  ["MODEL_RATE_LIMITED", { retryAfterMs: 0 }, [0, 0, 4, 8, 15, 15, 15, 3]],
  ["MODEL_RATE_LIMITED", { retryAfterMs: 40_000 }, [40, 40]],
  ["MODEL_UNAVAILABLE", { isUnreachable: true }, [1, 2]],
  ["MODEL_CUT_OFF", {}, [1, 2]],
  ["MODEL_KEY_REFUSED", {}, []],
])("meets %s %j with waits of %j seconds", (code, details, seconds) => {
  const waits = [];
  const next = () => chooseWait(new ModelError(code, "No.", details), { waits });
  while (next() !== undefined) waits.push(next());
  expect(waits.map((ms) => ms / 1000)).toEqual(seconds);
});
