import { readLink } from '@shared/room/links';
import { createStored } from './stored';

interface Session {
  readonly token: string | null;
  /** The last one that this person was shown, so that a change can be pointed out. */
  readonly name: string;
  /** From the QR code's link. */
  readonly code: string;
  /** The room refused the last token. */
  readonly wasSignedOut: boolean;
}

export const useSession = createStored<Session>('ringside-session', {
  token: null,
  name: '',
  code: '',
  wasSignedOut: false,
});

export function signIn(token: string): void {
  useSession.setState({ token, name: '', wasSignedOut: false });
}

/** An answer can come late, when another token is already in use. */
export function signOut(refused: string): void {
  if (useSession.getState().token === refused)
    useSession.setState({ token: null, wasSignedOut: true });
}

/** Takes the code or the token out of the address, where others could read it. */
export function followLinks(): void {
  const follow = () => {
    const { code, token } = readLink(location.hash);
    if (code) useSession.setState({ code });
    if (token) signIn(token);
    if (code ?? token) history.replaceState(null, '', '/');
  };
  follow();
  addEventListener('hashchange', follow);
}
