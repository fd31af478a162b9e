import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { MainChoice } from '@shared/records/main-choice';

interface MainFileSelectProps extends Pick<NativeSelectProps, 'disabled' | 'title' | 'w'> {
  readonly mainFile: string | null;
  readonly choice: MainChoice | null;
  readonly paths: readonly string[];
  readonly onChoose: (mainFile: string) => void;
}

const unknown = { value: '', label: 'Choose…', disabled: true };

/** Lists the programs first, where there are several, and then the other files. */
export function MainFileSelect({
  mainFile,
  choice,
  paths,
  onChoose,
  ...look
}: MainFileSelectProps) {
  const programs = [mainFile ?? '', ...(choice?.others ?? []).map((other) => other.mainFile)];
  const groups = [
    { group: 'Programs', items: programs },
    { group: 'Other files', items: paths.filter((path) => !programs.includes(path)) },
  ].filter(({ items }) => items.length > 0);
  return (
    <NativeSelect
      aria-label="Main file"
      size="xs"
      {...look}
      data={programs.length > 1 ? groups : mainFile ? paths : [unknown, ...paths]}
      value={mainFile ?? ''}
      onChange={(event) => onChoose(event.currentTarget.value)}
    />
  );
}
