import type { NumberSetting } from '../settings';

/** The first league that has each feature. */
export const firstLeagueWith = { fog: 2, wildMana: 2, WIND: 2, SHIELD: 3, CONTROL: 3 } as const;

export const leagueSetting: NumberSetting = {
  kind: 'number',
  key: 'league',
  label: 'League',
  help: 'League 1 has no fog and no spells. 2 adds fog and WIND, and 3 adds SHIELD and CONTROL.',
  min: 1,
  max: 3,
  standard: 3,
};
