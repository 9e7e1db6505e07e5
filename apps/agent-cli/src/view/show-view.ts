import { once } from "node:events";
import type { Session } from "@gromit/agent";
import type { Warn } from "@gromit/errors";
import {
  dialogLines,
  drawUntil,
  Lines,
  paint,
  showLine,
  useRedraw,
  useSize,
  withKeyboard,
  wrap,
} from "@gromit/terminal/screen";
import { plural } from "@gromit/text/internal";
import { Box, Static, Text } from "ink";
import type { Wired } from "../wiring.js";
import { Chat } from "./chat.js";
import { markdownLines } from "./markdown.js";

const MAX_INPUT_ROWS = 4;

export async function showView(
  wired: Wired,
  { session, picks, warnings }: { session?: Session; picks: boolean; warnings: { to: Warn } },
): Promise<void> {
  const quit = new AbortController();
  const hasQuit = once(quit.signal, "abort");
  const chat = new Chat(wired, () => quit.abort());
  warnings.to = ({ message }) => chat.say([paint("yellow", `warning: ${message}`)]);
  chat.say([
    `${paint("bold", "gromit-agent")} ${paint("dim", `in ${wired.memory.project}. /help lists the commands.`)}`,
  ]);
  await chat.open(session);

  if (picks) void chat.work(() => chat.pickSession());
  await withKeyboard({ output: process.stdout, onKey: (key) => chat.press(key) }, () =>
    drawUntil(<Screen chat={chat} />, hasQuit),
  );
  chat.working?.abort();
  chat.dialogs.dismissAll();
  await chat.agent?.close();
}

function Screen({ chat }: { chat: Chat }) {
  useRedraw(chat.subscribe);
  const { columns: width, rows } = useSize();
  const input = wrap([`> ${showLine(chat.line)}`], width).slice(-MAX_INPUT_ROWS);
  // What changes must fit the screen, or Ink redraws the whole conversation for each frame.
  const height = Math.max(5, rows - input.length - 4);
  const dialog = chat.dialogs.current;
  const streamed = chat.streaming ? wrap(markdownLines(chat.streaming), width).slice(-height) : [];

  return (
    <>
      <Static items={[...chat.blocks]}>{({ id, lines }) => <Text key={id}>{lines.join("\n")}</Text>}</Static>
      <Box flexDirection="column" width={width}>
        <Lines
          lines={[
            ...(dialog ? dialogLines(dialog, { width, height }) : streamed),
            "",
            ...input,
            formatStatus(chat),
          ]}
        />
      </Box>
    </>
  );
}

function formatStatus({ agent, model, wired, working, dialogs }: Chat): string {
  const { input = 0, output = 0 } = agent?.session.usage ?? {};
  const doing = working && !dialogs.current && "Esc interrupts";
  const parts = [
    agent?.isIncognito && "incognito",
    doing,
    wired.permission.mode,
    `${plural(input, "token")} in, ${output} out`,
    model,
  ];
  return paint("dim", parts.filter(Boolean).join(" · "));
}
