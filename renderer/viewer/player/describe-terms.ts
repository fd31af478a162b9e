import type { Playback } from '@shared/replay/playback';

/** The game, the map, the settings that were not standard, and the seed. */
export function describeTerms({ game, replay }: Playback): string {
  const settings = game.settings.flatMap((setting) => {
    const value = replay.settings[setting.key];
    const isStandard =
      value === undefined || (setting.kind === 'number' && value === setting.standard);
    return isStandard ? [] : `${setting.label.toLowerCase()} ${value}`;
  });
  return [game.name, replay.map?.name, ...settings, `seed ${replay.seed}`]
    .filter(Boolean)
    .join(' · ');
}
