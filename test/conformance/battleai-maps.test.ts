import { readFileSync } from 'node:fs';
import { findGame } from '@shared/games/registry';
import { expect, it } from 'vitest';
import { readMapFile } from '../../main/maps/map-files';
import { conformancePath, describeWithConformance } from '../support/conformance';

describeWithConformance("the BattleAI course's maps", () => {
  it.each(['all_mid', 'column', 'corner_to_corner', 'less_wall'])('%s opens', async (name) => {
    const path = conformancePath('battleai-maps', `${name}.txt`);
    const text = `${readFileSync(path, 'utf8')}\n`;
    expect(await readMapFile(findGame('battleai'), path)).toEqual({ name, text, warnings: [] });
  });
});
