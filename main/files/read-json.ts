import type { z } from 'zod';
import { fieldName } from '@shared/games/packs/manifest';
import { InputError, messageOf } from '@shared/input-error';
import type { BotFile } from './bot-source';
import { decodeText, notPlainText } from './decode-text';

/** Reads a file that a person wrote. An `InputError` has a line for each fault, naming its field. */
export function readJson<Value>({ path, content }: BotFile, schema: z.ZodType<Value>): Value {
  const { data, error } = schema.safeParse(parse(path, decodeText(content)));
  if (!error) return data;
  const faults = error.issues.map(({ path: steps, message }) =>
    [path, fieldName(steps), message].filter(Boolean).join(': '),
  );
  throw new InputError([...new Set(faults)].join('\n'));
}

function parse(path: string, text: string): unknown {
  if (text.includes('\0')) throw new InputError(`${path}: ${notPlainText}`);
  if (text.trim() === '') throw new InputError(`${path}: The file is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = messageOf(error).replace(/\s+/g, ' ');
    throw new InputError(`${path}: The file is not valid JSON. ${cause}.`);
  }
}
