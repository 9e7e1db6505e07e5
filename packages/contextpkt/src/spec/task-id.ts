/** "Task", "step", "phase", "story" and "requirement", in the languages that specs are most often written in. */
const LABELS = String.raw`task step phase (?:user\s)?story requirement
  任务 任務 步骤 步驟 阶段 階段 需求 用户故事 タスク ステップ フェーズ 手順 要件 작업 태스크 단계 요구사항
  задача задание шаг этап требование завдання крок aufgabe schritt anforderung tâche étape exigence
  tarea paso fase requisito tarefa passo etapa attività compito taak stap zadanie krok etap úkol uppgift
  opgave oppgave tehtävä görev adım tugas langkah nhiệm\svụ bước งาน कार्य مهمة المهمة משימה`;

/** Punctuation, and one-letter tags such as `[P]`. */
const DECORATION = String.raw`(?:\[[\p{L}\p{N}]\]|[^\p{L}\p{N}])*`;
const LABEL = String.raw`(?:(?<label>${LABELS.split(/\s+/).join("|")})\s*(?:#|No\.?\s?|n°\s?)?)?`;
/** Such as `T003`, `FR-2.1` or `api-req_4b`. */
const LETTERED_ID = String.raw`(?:[a-z]{1,10}[-_])?[a-z]{1,10}[-_]?\d+(?:\.\d+)*[a-z]?`;
const NUMBERED_ID = String.raw`\d+(?:\.\d+)*`;
/** Chinese and Japanese put no space between words. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const CLOSER = String.raw`(?<closer>\s?:|[\])】」、。]|[.,]?(?=[\s~–—(【]|${UNSPACED}|$))`;
const LEADING_ID = new RegExp(`^${DECORATION}${LABEL}(?<id>${LETTERED_ID}|${NUMBERED_ID})${CLOSER}`, "iu");
const PLAIN_WORD = /^\d+$|^[a-z]{2}/;
/** `task1` is an id, and not the label `task` with the id `1`. */
const JOINED_LABEL = /^[a-z]+$/i;

/** `第2步`, `第二阶段` and `任务二`. */
const CHINESE_ORDINAL = /^第\s?([\d一二三四五六七八九十]+)\s?(?:步|阶段|階段|个任务|项任务)/u;
const CHINESE_NUMBERED = /^(?:任务|任務|步骤|步驟|阶段|階段|需求)\s?([一二三四五六七八九十]+)/u;
const CHINESE_DIGITS = "一二三四五六七八九";

/** The id that a title starts with. Outside a heading, "3 retries" and "utf8 text" start with a word instead. */
export function parseTaskId(written: string, { isHeading = false } = {}): string | undefined {
  // Full-width digits, letters and punctuation become the usual ones.
  const title = written.normalize("NFKC");
  const plain = title.replace(/^[*_\s]+/, "");
  const numeral = CHINESE_ORDINAL.exec(plain)?.[1] ?? CHINESE_NUMBERED.exec(plain)?.[1];
  if (numeral) return readChineseNumber(numeral);

  const { label, id, closer } = LEADING_ID.exec(title)?.groups ?? {};
  if (id === undefined) return undefined;
  const isJoined = label !== undefined && JOINED_LABEL.test(label) && title.includes(label + id);
  const whole = isJoined ? label + id : id;
  const isPlainWord = PLAIN_WORD.test(whole) && (!label || isJoined) && !closer;
  return isPlainWord && !isHeading ? undefined : whole;
}

/** Up to 99. */
function readChineseNumber(numeral: string): string {
  if (/^\d+$/.test(numeral)) return numeral;
  const readDigit = (digit: string) => (digit === "" ? 0 : CHINESE_DIGITS.indexOf(digit) + 1);
  const [first = "", units] = numeral.split("十");
  return String(units === undefined ? readDigit(first) : 10 * (readDigit(first) || 1) + readDigit(units));
}
