/** For fitting a prompt to a model's context. Few tokenizers need more tokens than this gives for code. */
export const BYTES_PER_TOKEN = 3;
