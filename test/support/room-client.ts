import { setTimeout as sleep } from 'node:timers/promises';
import type { Me, OwnVersion, PageEvent } from '@shared/room/api';

export type Files = Record<string, string | Uint8Array>;

export function formOf(files: Files): FormData {
  const form = new FormData();
  for (const [path, content] of Object.entries(files))
    form.append('file', new Blob([content]), path);
  return form;
}

/** Someone's laptop. It knows the room only over HTTP. */
export class RoomClient {
  constructor(
    readonly url: string,
    readonly token = '',
  ) {}

  static async join({ url, code }: { url: string; code: string }, name: string) {
    const { status, body } = await new RoomClient(url).post('/api/join', { code, name });
    if (status !== 200) throw new Error(`${name} could not join: ${body.error}`);
    return new RoomClient(url, body.token);
  }

  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    if (this.token) headers.set('authorization', `Bearer ${this.token}`);
    return fetch(this.url + path, { ...init, headers });
  }

  async send(path: string, init?: RequestInit) {
    const response = await this.fetch(path, init);
    return { status: response.status, body: JSON.parse(await response.text()) };
  }

  async get(path: string) {
    const { status, body } = await this.send(path);
    if (status !== 200) throw new Error(`${path} answered ${status}: ${body.error}`);
    return body;
  }

  post(path: string, value: unknown = {}) {
    const headers = { 'content-type': 'application/json' };
    return this.send(path, { method: 'POST', headers, body: JSON.stringify(value) });
  }

  handIn(files: Files) {
    return this.send('/api/bots', { method: 'POST', body: formOf(files) });
  }

  me(): Promise<Me> {
    return this.get('/api/me');
  }

  async until<Found>(find: (me: Me) => Found): Promise<NonNullable<Found>> {
    for (; ; await sleep(25)) {
      const found = find(await this.me());
      if (found) return found;
    }
  }

  /** Hands in, and waits until that version has left the queue. */
  async tryOut(files: Files): Promise<OwnVersion> {
    const { status, body } = await this.handIn(files);
    if (status !== 202) throw new Error(`The hand-in was answered with ${status}: ${body.error}`);
    return this.until(({ versions }) =>
      versions.find(({ version, status }) => version === body.version && status !== 'waiting'),
    );
  }

  /** Ends when the room ends the stream. */
  async *events(signal?: AbortSignal): AsyncGenerator<PageEvent> {
    const { body } = await this.fetch('/api/events', { signal });
    let text = '';
    for await (const chunk of body!.pipeThrough(new TextDecoderStream())) {
      const blocks = (text + chunk).split('\n\n');
      text = blocks.pop()!;
      for (const block of blocks) if (block.startsWith('data: ')) yield JSON.parse(block.slice(6));
    }
  }
}
