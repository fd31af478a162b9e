import { Select, type SelectProps, Text } from '@mantine/core';
import type { EntryRecord, VersionRecord } from '@shared/records/entries';
import { versionTag } from '@shared/records/version-labels';
import { useVersions } from '@renderer/api/queries';

interface VersionSelectProps extends Pick<SelectProps, 'label' | 'aria-label' | 'w' | 'flex'> {
  readonly entry: EntryRecord;
  readonly number: number;
  /** The one that played the match at hand. */
  readonly playedId?: number;
  readonly onChange: (version: VersionRecord) => void;
}

/** One of an entry's versions, which are listed with their labels and notes. */
export function VersionSelect({ entry, number, playedId, onChange, ...look }: VersionSelectProps) {
  const versions: readonly VersionRecord[] = useVersions(entry.id).data ?? [entry.current];
  const byValue = new Map(versions.map((version) => [String(version.number), version]));
  function nameOf(version: VersionRecord): string {
    const remarks = [
      version.id === entry.current.id && 'current',
      version.id === playedId && 'played here',
    ].filter(Boolean);
    return versionTag(version) + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
  }
  return (
    <Select
      {...look}
      allowDeselect={false}
      comboboxProps={{ width: '22rem', position: 'bottom-end' }}
      styles={{ input: { textOverflow: 'ellipsis' } }}
      data={[...byValue].map(([value, version]) => ({ value, label: nameOf(version) }))}
      renderOption={({ option, checked }) => (
        <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Text size="sm" fw={checked ? 700 : 400}>
            {option.label}
          </Text>
          <Text size="xs" opacity={0.75} lineClamp={2} dir="auto">
            {byValue.get(option.value)?.note}
          </Text>
        </div>
      )}
      value={String(number)}
      onChange={(value) => {
        const version = byValue.get(value ?? '');
        if (version) onChange(version);
      }}
    />
  );
}
