import { capped } from '../session/bar';

/**
 * The lines of a stream, a batch for each read. An overlong line is cut short as it arrives,
 * so that it costs no memory.
 */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  let endedInReturn = false;
  for await (const bytes of input) {
    const text = decoder.decode(bytes, { stream: true });
    const lines = (unfinished + text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0))
      .split(/\r\n?|\n/)
      .map(capped);
    endedInReturn = text.endsWith('\r');
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  unfinished += decoder.decode();
  if (unfinished !== '') yield [unfinished];
}
