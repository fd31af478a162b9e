import { Text, type TextProps } from '@mantine/core';
import type { EntryRecord, VersionRecord } from '@shared/records/entries';
import { describeVersion, versionTag } from '@shared/records/version-labels';
import { capitalised } from '@shared/words';

/** A version's number and label, cut to fit. Pointing at it shows them whole, with the note. */
export function VersionTag({ version, ...look }: TextProps & { readonly version: VersionRecord }) {
  const hint = `${capitalised(describeVersion(version))}\n${version.note}`.trim();
  return (
    <Text size="xs" c="dimmed" truncate title={hint} {...look}>
      {versionTag(version)}
    </Text>
  );
}

/** Where an entry is picked: the version that would play. Empty if it is just the newest. */
export function notableVersion({ current, versionCount }: EntryRecord): string {
  return current.label || current.number < versionCount ? versionTag(current) : '';
}
