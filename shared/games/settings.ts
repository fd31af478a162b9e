import { InputError } from '../input-error';
import { listed, quoted } from '../words';

export type Settings = Readonly<Record<string, string | number>>;

interface Described {
  readonly key: string;
  readonly label: string;
  readonly help: string;
}

export interface NumberSetting extends Described {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  readonly standard: number;
}

/** Optional: left out of the settings when it is not given, or is blank. */
export interface TextSetting extends Described {
  readonly kind: 'text';
  /** Completes the sentence "The setting must be …". */
  readonly expected: string;
  /** A regular expression that the text must match. */
  readonly pattern: string;
}

export type SettingDefinition = NumberSetting | TextSetting;

/** Checks what the user typed and fills in the rest, so that a stored match depends on no default. */
export function parseSettings(
  definitions: readonly SettingDefinition[],
  given: Settings,
): Settings {
  const keys = definitions.map(({ key }) => key);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    const choices =
      keys.length > 0 ? `The game’s settings are ${listed(keys)}.` : 'The game has no settings.';
    throw new InputError(`This game has no setting ${quoted(unknown)}. ${choices}`);
  }

  const settings: Record<string, string | number> = {};
  for (const definition of definitions) {
    const value = Object.hasOwn(given, definition.key) ? given[definition.key] : undefined;
    const text = String(value ?? (definition.kind === 'number' ? definition.standard : '')).trim();
    if (definition.kind === 'text' && text === '') continue;
    settings[definition.key] = parse(definition, text);
  }
  return settings;
}

function parse(definition: SettingDefinition, text: string): string | number {
  const refuse = (expected: string) =>
    new InputError(`The setting "${definition.key}" must be ${expected}, not ${quoted(text)}.`);
  if (definition.kind === 'text') {
    if (!new RegExp(definition.pattern).test(text)) throw refuse(definition.expected);
    return text;
  }
  const { min, max } = definition;
  if (!/^-?\d+$/.test(text) || Number(text) < min || Number(text) > max) {
    throw refuse(`a whole number from ${min} to ${max}`);
  }
  return Number(text);
}

export function numberSetting(settings: Settings, definition: NumberSetting): number {
  return Number(settings[definition.key] ?? definition.standard);
}
