import { NativeSelect, Text } from '@mantine/core';
import type { FileSummary, FileText, VersionRecord } from '@shared/records/entries';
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

/** Files that never change. */
interface FileSet {
  readonly id: number | string;
  /** The first is shown if there is none. */
  readonly mainFile?: string;
  list(): Promise<FileSummary[]>;
  read(path: string): Promise<FileText>;
}

/** A version's files, one at a time. */
export function SourceBrowser({ version, base, actions }: SourceBrowserProps) {
  return <FileBrowser source={filesOf(version)} base={base && filesOf(base)} actions={actions} />;
}

/** The files of one version of a pack, beginning with its referee. */
export function PackBrowser({ hash }: { readonly hash: string }) {
  const source: FileSet = {
    id: hash,
    list: () => call('listPackFiles', { hash }),
    read: (path) => call('readPackFile', { hash, path }),
  };
  return <FileBrowser source={source} />;
}

function filesOf({ id, mainFile }: VersionRecord): FileSet {
  return {
    id,
    mainFile,
    list: () => call('listFiles', { versionId: id }),
    read: (path) => call('readFile', { versionId: id, path }),
  };
}

interface FileBrowserProps {
  readonly source: FileSet;
  readonly base?: FileSet | undefined;
  readonly actions?: ReactNode;
}

function FileBrowser({ source, base, actions }: FileBrowserProps) {
  const [chosenPath, choosePath] = useState(source.mainFile);
  const query = useQuery({
    queryKey: ['files', source.id, base?.id],
    async queryFn() {
      const files = await source.list();
      if (!base) return fileChanges(files, files);
      return fileChanges(await base.list(), files).filter(({ change }) => change !== 'same');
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
            <FileView file={file} source={source} base={base} />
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
  readonly source: FileSet;
  readonly base: FileSet | undefined;
}

const absent: FileText = { text: '', isCut: false };

function FileView({ file: { path, size, change }, source, base }: FileViewProps) {
  const query = useQuery({
    queryKey: ['file', source.id, base?.id, path],
    queryFn: async () => ({
      after: change === 'removed' ? absent : await source.read(path),
      before: !base ? null : change === 'added' ? absent : await base.read(path),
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
