import { Button } from '@mantine/core';
import type { Champion } from '@shared/records/tournaments';
import type { Bracket } from '@shared/tournament/bracket';
import { isPlayedAlone } from '@shared/tournament/plan';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { Champions } from '@renderer/viewer/bracket/Champions';
import { shownStandings } from './shown-standings';

interface ChampionBannerProps {
  readonly champions: readonly Champion[];
  readonly bracket: Bracket;
}

export function ChampionBanner({ champions, bracket }: ChampionBannerProps) {
  const [first] = shownStandings(bracket);
  const lastMatch =
    first && champions.length === 1 && bracket.tie(first.tie).matches.at(-1)?.played;
  return (
    <Champions champions={champions}>
      {lastMatch && (
        <Button
          color="dark.8"
          size="compact-sm"
          leftSection={<IconPlayerPlayFilled size={12} />}
          onClick={() => openRoute({ screen: 'replay', matchId: lastMatch.matchId })}
        >
          Watch the last {isPlayedAlone(bracket.plan) ? 'run' : 'match'}
        </Button>
      )}
    </Champions>
  );
}
