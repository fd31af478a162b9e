import { Checkbox, Input, Text } from '@mantine/core';
import type { TournamentRecord } from '@shared/records/tournaments';
import { gameOf } from '@renderer/api/games';
import { useTournaments } from '@renderer/api/queries';
import { formatMoment } from '@renderer/ui/dates';
import { InBatches } from '@renderer/ui/InBatches';
import { Loaded } from '@renderer/ui/Loaded';
import classes from './Seasons.module.css';

interface NightChoicesProps {
  readonly chosen: readonly number[];
  readonly onChange: (chosen: number[]) => void;
}

/** Every tournament, the newest first, with a tick for those of the season. */
export function NightChoices({ chosen, onChange }: NightChoicesProps) {
  const choice = (tournament: TournamentRecord) => (
    <Checkbox
      key={tournament.id}
      classNames={{ labelWrapper: classes.choice }}
      label={<bdi>{tournament.name}</bdi>}
      description={describe(tournament)}
      checked={chosen.includes(tournament.id)}
      onChange={({ target }) =>
        onChange(
          target.checked ? [...chosen, tournament.id] : chosen.filter((id) => id !== tournament.id),
        )
      }
    />
  );
  return (
    <div>
      <Input.Label labelElement="div">Tournaments ({chosen.length} chosen)</Input.Label>
      <fieldset className={classes.choices} aria-label="Tournaments">
        <Loaded query={useTournaments()}>
          {(tournaments) =>
            tournaments.length === 0 ? (
              <Text size="sm" c="dimmed">
                There are no tournaments yet. You can add them to the season later.
              </Text>
            ) : (
              <InBatches items={tournaments} size={20}>
                {(shown) => shown.map(choice)}
              </InBatches>
            )
          }
        </Loaded>
      </fieldset>
    </div>
  );
}

function describe({ game, createdAt, champions, isArchived }: TournamentRecord): string {
  const facts = [
    gameOf(game).name,
    formatMoment(createdAt),
    champions.length === 0 && 'Not finished',
    isArchived && 'Archived',
  ];
  return facts.filter(Boolean).join(' · ');
}
