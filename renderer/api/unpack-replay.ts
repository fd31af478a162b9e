import { InputError } from '@shared/input-error';
import { limits } from '@shared/limits';
import {
  oversizedReplay,
  parseReplayJson,
  type Replay,
  unreadableReplay,
} from '@shared/replay/replay';

/** A replay comes to the window as it is stored, as its text would be copied several times over. */
export async function unpackReplay(packed: Uint8Array): Promise<Replay> {
  const source = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(packed.slice());
      controller.close();
    },
  });
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  try {
    for await (const chunk of source.pipeThrough(new DecompressionStream('gzip'))) {
      size += chunk.length;
      if (size > limits.replayBytes) break;
      text += decoder.decode(chunk, { stream: true });
    }
  } catch {
    throw new InputError(unreadableReplay);
  }
  if (size > limits.replayBytes) throw new InputError(oversizedReplay);
  return parseReplayJson(text);
}
