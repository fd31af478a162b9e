import { NativeSelect, Text } from '@mantine/core';
import type { FileText, VersionRecord } from '@shared/records/entries';
import { counted } from '@shared/words';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { call } from '@renderer/api/bridge';
import { Loaded } from '@renderer/ui/Loaded';
import { CodeView } from './CodeView';
import { type FileChange, fileChanges } from './file-changes';
import classes from './Source.module.css';

interface SourceBrowserProps {
  readonly version: VersionRecord;
  /** Shows only what differs from this version, which may be another entry's. */
  readonly base?: VersionRecord;
  /** Controls for the bar above the source. */
  readonly actions?: ReactNode;
}

/** A version's files, one at a time. */
export function SourceBrowser({ version, base, actions }: SourceBrowserProps) {
  const [chosenPath, choosePath] = useState(version.mainFile);
  const query = useQuery({
    queryKey: ['files', version.id, base?.id],
    async queryFn() {
      const files = await call('listFiles', { versionId: version.id });
      if (!base) return fileChanges(files, files);
      const changes = fileChanges(await call('listFiles', { versionId: base.id }), files);
      return changes.filter(({ change }) => change !== 'same');
    },
  });
  const files = query.data ?? [];
  const file = files.find(({ path }) => path === chosenPath) ?? files[0];

  return (
    <section className={`panel ${classes.browser}`} aria-label="Source">
      <div className={classes.bar}>
        {file && (
          <NativeSelect
            aria-label="File"
            size="xs"
            maw="20rem"
            data={files.map(({ path, change }) => ({
              value: path,
              label: change === 'same' ? path : `${path} (${change})`,
            }))}
            value={file.path}
            onChange={(event) => choosePath(event.currentTarget.value)}
          />
        )}
        <Text size="xs" c="dimmed" flex={1} truncate>
          {counted(files.length, base ? 'changed file' : 'file')}
        </Text>
        {actions}
      </div>
      <Loaded query={query}>
        {() =>
          file ? (
            <FileView file={file} versionId={version.id} baseId={base?.id} />
          ) : (
            <Note>Both versions have the same files.</Note>
          )
        }
      </Loaded>
    </section>
  );
}

interface FileViewProps {
  readonly file: FileChange;
  readonly versionId: number;
  readonly baseId: number | undefined;
}

const absent: FileText = { text: '', isCut: false };

function FileView({ file: { path, size, change }, versionId, baseId }: FileViewProps) {
  const read = (id: number) => call('readFile', { versionId: id, path });
  const query = useQuery({
    queryKey: ['file', versionId, baseId, path],
    queryFn: async () => ({
      after: change === 'removed' ? absent : await read(versionId),
      before: baseId === undefined ? null : change === 'added' ? absent : await read(baseId),
    }),
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ before, after }) =>
        after.text === null ? (
          <Note>This is a binary file of {counted(size, 'byte')}, and cannot be shown.</Note>
        ) : (
          <>
            {(after.isCut || before?.isCut) && (
              <Note>This file is huge ({counted(size, 'byte')}). Only its start is shown.</Note>
            )}
            <CodeView path={path} text={after.text} original={before?.text ?? undefined} />
          </>
        )
      }
    </Loaded>
  );
}

function Note({ children }: { readonly children: ReactNode }) {
  return (
    <Text size="sm" c="dimmed" p="sm">
      {children}
    </Text>
  );
}
