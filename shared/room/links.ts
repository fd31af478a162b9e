// Links to the entrant's page. What they carry is in the fragment, which a browser never sends.

/** For the QR code. */
export function joinLink(url: string, code: string): string {
  return `${url}/#code=${encodeURIComponent(code)}`;
}

/** For someone who has lost their token. */
export function signInLink(url: string, token: string): string {
  return `${url}/#token=${encodeURIComponent(token)}`;
}

/** A link that was damaged on its way carries nothing. */
export function readLink(fragment: string): { code?: string; token?: string } {
  const [, key, value] = /^#(code|token)=(.+)/.exec(fragment) ?? [];
  try {
    return key && value ? { [key]: decodeURIComponent(value) } : {};
  } catch {
    return {};
  }
}
