import { z } from 'zod';
import { idSchema } from '../records/id';

interface Operation<Schema, Output> {
  readonly input: Schema;
  /** Never set: it only carries the type. */
  readonly output?: () => Output;
}

/** Pairs the schema that an operation's input must pass with the type of its answer. */
export function takes<Schema extends z.ZodType>(input: Schema) {
  return { gives: <Output>() => ({ input }) as Operation<Schema, Output> };
}

export const nothing = z.undefined();
export const byId = z.object({ id: idSchema });
export const byGame = z.object({ game: z.string() });
