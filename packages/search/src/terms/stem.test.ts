import { expect, it } from "vitest";
import { termsOfWord } from "./terms.js";

const listTerms = (words) => new Set(words.split(" ").flatMap(termsOfWord));

it.each([
  "заказ заказа заказом Заказы заказов заказами",
  "пользователь пользователя пользователей пользователям",
  "сообщение сообщения сообщений сообщениями",
  "система систем системой системах",
  "новый новая нового новыми новую",
  "ошибка ошибок ошибки",
  "платёж платежа платежей",
  "рахунок рахунку рахунків",
])("gives one term for %s", (words) => {
  expect(listTerms(words).size).toBe(1);
});

it("keeps different Russian words apart, and short ones whole", () => {
  expect(listTerms("форма формат заказ закон дом дата").size).toBe(6);
  expect(termsOfWord("имя")).toEqual(["имя"]);
});
