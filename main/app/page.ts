import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { app, protocol } from 'electron';

/** A scheme of our own, because a `file:` page could read any file on the computer. */
const scheme = 'ringside';
export const pageRoot = `${scheme}://app/`;
export const pageAddress = `${pageRoot}index.html`;

const mediaTypes: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Electron takes this only before it is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the window's own files, and no others. */
export function servePage(): void {
  const folder = join(app.getAppPath(), 'out/renderer');
  protocol.handle(scheme, async ({ url }) => {
    const path = join(folder, new URL(url).pathname);
    const mediaType = mediaTypes[extname(path)];
    const content = path.startsWith(folder + sep) ? await readFile(path).catch(() => null) : null;
    if (!content || !mediaType) return new Response(null, { status: 404 });
    return new Response(content, { headers: { 'content-type': mediaType } });
  });
}
