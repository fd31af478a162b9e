import { InputError } from '../../input-error';
import { listed, quoted } from '../../words';
import type { Format } from './format';
import { heats } from './heats';
import { series } from './series';

export const formats: readonly Format[] = [heats, series];

export function findFormat(id: string): Format {
  const format = formats.find((candidate) => candidate.id === id);
  if (format) return format;
  const ids = formats.map((candidate) => candidate.id);
  throw new InputError(`There is no format ${quoted(id)}. Choose ${listed(ids, 'or')}.`);
}
