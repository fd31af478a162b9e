import { InputError } from '@shared/input-error';
import { signOut, useSession } from './session';

/** Long enough for the largest hand-in on a crowded network. */
const patienceMs = 120_000;

const unreachable =
  'The room did not answer. Check that you are on the room’s Wi-Fi, then try again.';

/** Asks the room, as this person. Any failure is an error whose message is fit to show. */
export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const { token } = useSession.getState();
  const headers = new Headers(init.headers);
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const signal = init.signal ?? AbortSignal.timeout(patienceMs);
  const response = await fetch(`/api/${path}`, { ...init, headers, signal }).catch(failToReach);
  if (response.ok) return response;
  if (response.status === 401 && token) signOut(token);
  throw new InputError((await read<{ error: string }>(response)).error);
}

export async function get<Answer>(path: string): Promise<Answer> {
  return read(await request(path));
}

export async function post<Answer>(path: string, value: object): Promise<Answer> {
  const init =
    value instanceof FormData
      ? { body: value }
      : { body: JSON.stringify(value), headers: { 'Content-Type': 'application/json' } };
  return read(await request(path, { method: 'POST', ...init }));
}

function read<Answer>(response: Response): Promise<Answer> {
  return response.json().catch(failToReach);
}

function failToReach(): never {
  throw new InputError(unreachable);
}
