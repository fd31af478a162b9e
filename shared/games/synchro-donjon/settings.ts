import type { NumberSetting } from '../settings';

export const boardsSetting: NumberSetting = {
  kind: 'number',
  key: 'boards',
  label: 'Boards',
  help: 'How many dungeons make a run.',
  min: 1,
  max: 1000,
  standard: 100,
};
