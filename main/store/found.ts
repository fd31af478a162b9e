import { InputError } from '@shared/input-error';

/** A row that was asked for by id. */
export function found<Row>(row: Row | undefined, kind: string, id: number): Row {
  if (row === undefined) throw new InputError(`The library has no ${kind} with the id ${id}.`);
  return row;
}
