import { type BotLimits, botLimitsSchema } from '@shared/ipc/requests';
import type { Library } from '../store/library';

export const standardBotLimits: BotLimits = { memoryMb: 1024, diskMb: 50 };

const preferenceKey = 'bot-limits';

export function readBotLimits({ preferences }: Library): BotLimits {
  const stored = preferences.get(preferenceKey);
  return stored === null ? standardBotLimits : botLimitsSchema.parse(JSON.parse(stored));
}

export function saveBotLimits({ preferences }: Library, limits: BotLimits): void {
  preferences.set(preferenceKey, JSON.stringify(limits));
}
