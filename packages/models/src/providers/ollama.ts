/** Makes Ollama refuse a prompt that it would cut, and makes a bad line in its stream an error, which its package would skip. */
export function ollamaFetch(fetch: typeof globalThis.fetch): typeof globalThis.fetch {
  return async (url, init) => {
    const body = JSON.stringify({ ...JSON.parse(String(init?.body)), truncate: false, shift: false });
    const response = await fetch(url, { ...init, body });
    if (!response.ok || !response.body) return response;
    const lines = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(checkLines());
    return new Response(lines.pipeThrough(new TextEncoderStream()), response);
  };
}

function checkLines(): TransformStream<string, string> {
  let rest = "";
  return new TransformStream({
    transform(text, output) {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines.filter((each) => each.trim() !== "")) {
        const { error, message } = JSON.parse(line);
        if (error || !message) throw new Error(String(error ?? "A line of it has no message"));
        output.enqueue(`${line}\n`);
      }
    },
    flush: (output) => output.enqueue(rest),
  });
}
