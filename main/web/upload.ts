import type { FastifyRequest } from 'fastify';
import { limits, megabyte } from '@shared/limits';
import { roomLimits } from '@shared/room/limits';
import { errorCode } from '@main/files/file-errors';
import { Refusal } from './refusals';

/** The limit is on the files. This leaves room for the form's own lines, at the most files. */
const mostBodyBytes = roomLimits.handInBytes + megabyte;
const howToSend =
  'Send the bot as a form, with each file in a part named "file", as "curl -F file=@bot.py" does.';

const tooLarge = () =>
  new Refusal(
    413,
    `This hand-in is over the limit of ${roomLimits.handInBytes / megabyte} MB. Leave out what the bot does not need, or send a zip.`,
  );

/** The files of a hand-in, with the paths that they were sent under. They are only ever in memory. */
export async function readUpload(request: FastifyRequest) {
  if (Number(request.headers['content-length']) > mostBodyBytes) throw tooLarge();
  if (!request.isMultipart()) throw new Refusal(422, howToSend);
  const files = await Promise.race([readParts(request), overflowOf(request)]).catch((error) => {
    throw explained(error);
  });
  if (files.length === 0) throw new Refusal(422, howToSend);
  if (Buffer.concat(files.map(({ content }) => content)).length > roomLimits.handInBytes)
    throw tooLarge();
  return files;
}

async function readParts(request: FastifyRequest) {
  const files = [];
  const parts = request.files({
    preservePath: true,
    limits: { fileSize: mostBodyBytes, parts: limits.entryFiles },
  });
  for await (const part of parts) {
    const content = await part.toBuffer();
    if (part.fieldname === 'file' && part.filename) files.push({ path: part.filename, content });
  }
  return files;
}

/** A body that is sent in chunks declares no length, and the parser limits only each part. */
function overflowOf({ raw }: FastifyRequest): Promise<never> {
  let bytes = 0;
  return new Promise((_, reject) => {
    raw.on('data', ({ length }: Buffer) => (bytes += length) > mostBodyBytes && reject(tooLarge()));
  });
}

function explained(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return errorCode(error) === 'FST_PARTS_LIMIT'
    ? new Refusal(413, `This hand-in has more than ${limits.entryFiles} files.`)
    : new Refusal(400, 'The upload was cut short or damaged. Send it again.');
}
