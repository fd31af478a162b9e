import { resolve } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { manifestSchema } from '@shared/games/packs/manifest';

const file = resolve(import.meta.dirname, '../../../../resources/new-game/common/game.schema.json');

// After a change to the manifest, write the file again: npm test -- pure json-schema --update
it('publishes the JSON Schema of today’s game.json', async () => {
  const schema = z.toJSONSchema(manifestSchema, {
    io: 'input',
    target: 'draft-7',
    // A pattern loses its flags in JSON, and would then refuse values that Ringside accepts.
    override({ jsonSchema }) {
      delete jsonSchema.pattern;
    },
  });
  expect(schema.required).toEqual(['id', 'name', 'seats', 'referee']);
  const text = JSON.stringify({ title: 'A Ringside game pack', ...schema });
  const options = { ...(await resolveConfig(file)), filepath: file };
  await expect(await format(text, options)).toMatchFileSnapshot(file);
});
