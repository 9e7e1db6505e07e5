import { PROVIDER_NAMES, startModelServer } from "@gromit/testing";
import { expect, it } from "vitest";
import { openModel } from "../index.js";

const [FIRST, SECOND] = ["iVBORw0KGgoAAAAB", "iVBORw0KGgoAAAAC"];
const toImages = (data) => [{ mediaType: "image/png", data }];
const messages = [
  { role: "user", text: "Look", images: toImages(FIRST) },
  { role: "assistant", parts: [{ type: "call", id: "abcdefghi", name: "read", input: {} }] },
  { role: "tool", id: "abcdefghi", text: "An image", images: toImages(SECOND) },
];

async function open(provider, script) {
  const { endpoints, requests } = await startModelServer(script);
  const settings = { endpoints, api_keys: { [provider]: "key" } };
  return { requests, model: await openModel({ provider, model: "vision", settings, retries: 0 }) };
}

it.each(PROVIDER_NAMES)("sends the user's image and a result's to %s", async (provider) => {
  const { model, requests } = await open(provider, () => ({ text: "Seen" }));
  await model.generate({ messages });
  expect(requests[0].body).toMatch(new RegExp(`[",]${FIRST}".*[",]${SECOND}"`));
});

it("goes on without the images that a model refuses, and doesn't send them again", async () => {
  const refusal = { status: 500, text: "image input is not supported" };
  const { model, requests } = await open("other", ({ body }) =>
    body.includes(FIRST) ? refusal : { text: "Blind" },
  );
  expect(await model.generate({ messages })).toMatchObject({
    text: "Blind",
    imagesRefused: expect.stringContaining(refusal.text),
  });
  await model.generate({ messages });
  expect(requests.map(({ body }) => body.includes("An image is left out"))).toEqual([false, true, true]);
});

it("keeps them through a failure that isn't about them", async () => {
  const { model, requests } = await open("other", () => ({ status: 503, text: "Busy" }));
  await expect(model.generate({ messages })).rejects.toMatchObject({ code: "MODEL_UNAVAILABLE" });
  expect(requests).toHaveLength(1);
});
