import { render } from "ink";
import type { ReactNode } from "react";

/** Keeps a view on the screen until `ended` resolves. Rejects if the view can't be drawn. */
export async function drawUntil(view: ReactNode, ended: Promise<unknown>): Promise<void> {
  const { waitUntilExit, unmount } = render(view);
  void ended.then(() => unmount());
  await waitUntilExit();
}
