import { type BotLimits, botLimitsSchema, standardBotLimits } from '@shared/records/runtimes';
import type { Library } from './library';

const preferenceKey = 'bot-limits';

export function readBotLimits({ preferences }: Library): BotLimits {
  const stored = preferences.get(preferenceKey);
  return stored === null ? standardBotLimits : botLimitsSchema.parse(JSON.parse(stored));
}

export function saveBotLimits({ preferences }: Library, limits: BotLimits): void {
  preferences.set(preferenceKey, JSON.stringify(limits));
}
