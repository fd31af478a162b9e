import { z } from 'zod';
import { limits } from '../../limits';
import { charactersOf, quoted } from '../../words';
import { builtIn } from '../registry';

export const manifestFile = 'game.json';

const largestSetting = 2 ** 31 - 1;

/** Words a field's fault as what it must be, and what it is. */
const mustBe = (expected: string) => ({
  error: ({ input }: { input?: unknown }) =>
    input === undefined
      ? `This field is missing. Give ${expected}.`
      : `This field must be ${expected}, not ${shown(input)}.`,
});

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return value !== null && typeof value === 'object' ? 'an object' : JSON.stringify(value);
}

function whole(min: number, max: number) {
  const words = mustBe(`a whole number from ${min} to ${max}`);
  return z
    .int({ ...words, abort: true })
    .min(min, words)
    .max(max, words);
}

/** One line, as it goes into tables and headings. */
function text(longest: number, shortest = 0) {
  const words = mustBe(
    `a text of ${shortest > 0 ? `${shortest} to` : 'up to'} ${longest} characters`,
  );
  return z
    .string(words)
    .overwrite((given) => given.replace(/\p{Cc}+/gu, ' '))
    .trim()
    .min(shortest, words)
    .max(longest, words);
}

function matching(pattern: RegExp, expected: string) {
  return z.string(mustBe(expected)).regex(pattern, mustBe(expected));
}

const flag = z.boolean(mustBe('true or false'));
const headings = z.record(z.string(), text(100, 1), mustBe('an object with a text for each key'));

/** As it is among the pack's files, however it was written: `.\art\coin.svg` is `art/coin.svg`. */
const path = z
  .string(mustBe('the path of a file in the pack'))
  .overwrite((given) =>
    given
      .normalize()
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, ''),
  )
  .refine(
    (given) => !/^$|^\/|^[a-z]+:|(^|\/)\.\.(\/|$)/i.test(given),
    mustBe('a path inside the pack’s folder'),
  );

const seatCount = whole(1, limits.seats);
const seatsSchema = z.preprocess(
  (given) => (typeof given === 'number' ? { min: given, max: given } : given),
  z
    .object({ min: seatCount, max: seatCount }, mustBe('an object such as {"min": 2, "max": 4}'))
    .refine(({ min, max }) => min <= max, '"min" must not be more than "max".'),
);

const settingValue = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const settingSchema = z
  .object(
    {
      key: matching(/^(?!__proto__$)[^\s=]{1,64}$/, 'a word with no space and no "="'),
      label: text(100).nullish(),
      help: text(500).nullish(),
      default: settingValue,
      min: settingValue.nullish(),
      max: settingValue.nullish(),
    },
    mustBe('an object with "key" and "default"'),
  )
  .superRefine((setting, context) => {
    const { min, max } = rangeOf(setting);
    const refuse = (field: string, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (min > max) refuse('min', '"min" must not be more than "max".');
    else if (setting.default < min || setting.default > max)
      refuse('default', `The default must be from ${min} to ${max}, not ${setting.default}.`);
  });

/** With no `min`, a setting is negative only where its default is. */
export function rangeOf(setting: { default: number; min?: number | null; max?: number | null }) {
  return {
    min: setting.min ?? Math.min(setting.default < 0 ? -largestSetting : 0, setting.default),
    max: setting.max ?? Math.max(largestSetting, setting.default),
  };
}

const tileSchema = z.object(
  {
    name: text(100).nullish(),
    blank: flag.nullish(),
    solid: flag.nullish(),
    color: matching(
      /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(rgb|hsl)a?\([\d\s.,%/deg-]+\))$/i,
      'a colour such as "#e8b931"',
    ).nullish(),
    image: path.nullish(),
    start: whole(0, limits.seats - 1).nullish(),
  },
  mustBe('an object such as {"name": "Wall"}'),
);

const isTile = (key: string) => charactersOf(key).length === 1 && !/\p{Cc}/u.test(key);

const tilesSchema = z
  .record(z.string(), tileSchema, mustBe('an object with a tile for each character'))
  .superRefine((tiles, context) => {
    for (const key of Object.keys(tiles).filter((each) => !isTile(each)))
      context.addIssue({ code: 'custom', path: [key], message: 'A tile must be one character.' });
  });

const vocabularySchema = z.object(
  {
    turn: text(40, 1).nullish(),
    score: text(40, 1).nullish(),
    stats: headings.nullish(),
    awards: headings.nullish(),
    warnings: headings.nullish(),
    ranking: text(300).nullish(),
  },
  mustBe('an object'),
);

/** A pack's `game.json`. Fields that are not known here are ignored. */
export const manifestSchema = z.object(
  {
    id: matching(
      /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u,
      'up to 64 letters, digits and hyphens, such as "gold-rush"',
    ).refine((id) => !builtIn({ id: id.toLowerCase() }), {
      error: ({ input }) => `${shown(input)} is the id of a built-in game. Choose another id.`,
    }),
    name: text(100, 1),
    summary: text(1000).nullish(),
    seats: seatsSchema,
    referee: path,
    timeLimitMs: whole(1, limits.timeLimitMs).nullish(),
    settings: z
      .array(settingSchema, mustBe('a list of settings'))
      .superRefine((settings, context) => {
        for (const [index, { key }] of settings.entries()) {
          if (settings.findIndex((other) => other.key === key) === index) continue;
          const message = `An earlier setting has the key ${quoted(key)}.`;
          context.addIssue({ code: 'custom', path: [index, 'key'], message });
        }
      })
      .nullish(),
    tiles: tilesSchema.nullish(),
    briefing: z.tuple([text(200), text(200), text(200)], mustBe('a list of 3 texts')).nullish(),
    vocabulary: vocabularySchema.nullish(),
    cover: path.nullish(),
  },
  { error: 'The file must hold one JSON object, with "id", "name", "seats" and "referee".' },
);

export type Manifest = z.infer<typeof manifestSchema>;

/** Such as `settings[0].min` or `tiles["#"].color`. */
export function fieldName(steps: readonly PropertyKey[]): string {
  const written = steps.map((step) => {
    if (typeof step !== 'string') return `[${String(step)}]`;
    return /^[a-z]\w+$/i.test(step) ? `.${step}` : `[${quoted(step)}]`;
  });
  return written.join('').replace(/^\./, '');
}
