import { type Profile, titlesOf } from '@shared/profile/profile';
import { IconTrophyFilled } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { formatDay } from '@renderer/ui/dates';
import { InBatches } from '@renderer/ui/InBatches';
import { Name } from '@renderer/ui/Name';
import classes from './Profile.module.css';

/** A shelf of trophies. Each opens the story of its night. */
export function Titles({ profile }: { readonly profile: Profile }) {
  const titles = titlesOf(profile);
  if (titles.length === 0) return null;
  return (
    <section className={classes.titles} aria-label="Titles">
      <InBatches items={titles} size={8}>
        {(shown) =>
          shown.map(({ tournamentId: id, name, createdAt }) => (
            <button key={id} type="button" onClick={() => openRoute({ screen: 'tournament', id })}>
              <IconTrophyFilled size={28} aria-hidden />
              <Name name={name} />
              <small>Champion · {formatDay(createdAt)}</small>
            </button>
          ))
        }
      </InBatches>
    </section>
  );
}
