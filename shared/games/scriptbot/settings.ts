import type { NumberSetting, TextSetting } from '../settings';

export const roundsSetting: NumberSetting = {
  kind: 'number',
  key: 'rounds',
  label: 'Rounds',
  help: 'The match ends after this many rounds, if more than one bot is left.',
  min: 1,
  max: 10_000,
  standard: 100,
};

export const orderSetting: TextSetting = {
  kind: 'text',
  key: 'order',
  label: 'Turn order',
  help: 'Such as 3124. Left empty, the order is drawn from the seed.',
  expected: 'the ids from 1 upwards, each once and in any order, such as 3124',
  pattern: String.raw`^(?!.*(.).*\1)([12]{2}|[1-3]{3}|[1-4]{4})$`,
};
