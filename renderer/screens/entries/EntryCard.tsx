import type { EntryRecord, VersionRecord } from '@shared/records/entries';
import { counted } from '@shared/words';
import { IconArchive, IconArchiveOff } from '@tabler/icons-react';
import { memo } from 'react';
import { call } from '@renderer/api/bridge';
import { useLanguageName, useStatuses } from '@renderer/api/queries';
import { openRoute } from '@renderer/navigation/routes';
import { MissingRuntime } from '@renderer/parts/entries/MissingRuntime';
import { VersionBadge } from '@renderer/parts/entries/VersionBadge';
import { notableVersion, VersionTag } from '@renderer/parts/entries/VersionTag';
import { Competitor } from '@renderer/ui/Competitor';
import { IconButton } from '@renderer/ui/IconButton';
import { useArchive } from '@renderer/ui/use-archive';
import classes from './Entries.module.css';

/** A screen draws dozens, so it keeps to plain elements, and a trial's end redraws only the status. */
export const EntryCard = memo(function EntryCard({ entry }: { readonly entry: EntryRecord }) {
  const { name, author, description, current, versionCount, isHouse, isArchived } = entry;
  const languageName = useLanguageName();
  const setArchived = useArchive(
    `archived-${entry.id}`,
    `${name} is archived. Its matches are kept.`,
    (to) => call('archiveEntry', { id: entry.id, isArchived: to }),
  );
  return (
    <article className={`panel ${classes.card}`} aria-label={name}>
      <button
        type="button"
        className={classes.open}
        aria-label={`Open ${name}`}
        title={name}
        onClick={() => openRoute({ screen: 'entry', id: entry.id })}
      />
      <div className={classes.heading}>
        <Competitor
          entry={entry}
          size={52}
          detail={
            isHouse ? (
              description
            ) : (
              <bdi className={classes.author}>{author || 'Author not known'}</bdi>
            )
          }
        />
        <IconButton
          icon={isArchived ? IconArchiveOff : IconArchive}
          label={`${isArchived ? 'Restore' : 'Archive'} ${name}`}
          onClick={() => setArchived(!isArchived)}
        />
      </div>
      {notableVersion(entry) && <VersionTag version={current} c="var(--mantine-color-text)" />}
      <div className={classes.facts}>
        <span className={classes.language}>{languageName(current.language)}</span>
        <span className={classes.versions}>
          {counted(versionCount, 'version')}
          {isArchived && ' · archived'}
        </span>
        <Status version={current} />
      </div>
    </article>
  );
});

function Status({ version }: { readonly version: VersionRecord }) {
  const status = useStatuses().data?.[version.id];
  return status === 'no-runtime' ? (
    <MissingRuntime language={version.language} />
  ) : (
    <VersionBadge status={status} />
  );
}
