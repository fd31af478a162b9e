import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export function zipOf(files: Record<string, string | Uint8Array>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

/** Gives a zip a name that the writer would refuse, in place of a placeholder of the same length. */
export function withRawName(zip: Buffer, placeholder: string, name: Buffer | string): Buffer {
  const raw = Buffer.from(name).toString('latin1');
  return Buffer.from(
    zip.toString('latin1').replaceAll(placeholder, () => raw),
    'latin1',
  );
}
