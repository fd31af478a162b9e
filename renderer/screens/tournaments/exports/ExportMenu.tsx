import { Button, Menu, Text, useComputedColorScheme } from '@mantine/core';
import { bracketSvg } from '@shared/exports/bracket-svg';
import type { Scheme } from '@shared/exports/bracket-svg/palette';
import { type ExportKind, exportKindIds, exportKinds } from '@shared/exports/kinds';
import { resultsOf } from '@shared/exports/results';
import type { TournamentRecord } from '@shared/records/tournaments';
import {
  type Icon,
  IconBraces,
  IconFileExport,
  IconListDetails,
  IconMarkdown,
  IconPackage,
  IconPhoto,
  IconTable,
  IconVector,
  IconWorld,
} from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { Fragment } from 'react';
import { call } from '@renderer/api/bridge';
import { announceSaved } from '@renderer/parts/files/announce-saved';
import { pngOf } from './rasterise';

const items: Record<ExportKind, { Icon: Icon; hint?: string; startsGroup?: boolean }> = {
  page: { Icon: IconWorld, hint: 'The whole tournament in one file, for any browser' },
  svg: { Icon: IconVector, startsGroup: true },
  png: { Icon: IconPhoto },
  standings: { Icon: IconTable, startsGroup: true },
  matches: { Icon: IconListDetails },
  markdown: { Icon: IconMarkdown },
  json: { Icon: IconBraces },
  tournament: {
    Icon: IconPackage,
    hint: 'Opens in Ringside. Includes every bot’s code',
    startsGroup: true,
  },
};

export function ExportMenu({ tournament }: { readonly tournament: TournamentRecord }) {
  const { id, isShowUnderWay = false } = tournament;
  const scheme = useComputedColorScheme('dark');
  const saving = useMutation({
    meta: { failure: 'Could not export the tournament' },
    mutationFn: (kind: ExportKind) => save(id, kind, scheme),
  });
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button variant="default" leftSection={<IconFileExport size={18} />}>
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {isShowUnderWay && <Menu.Label>Only the results that the room has seen</Menu.Label>}
        {exportKindIds.map((kind) => {
          const { Icon, startsGroup } = items[kind];
          const isHeldBack = isShowUnderWay && kind === 'tournament';
          const hint = isHeldBack ? 'Holds every result. End the show first' : items[kind].hint;
          return (
            <Fragment key={kind}>
              {startsGroup && <Menu.Divider />}
              <Menu.Item
                disabled={isHeldBack}
                leftSection={<Icon size={18} />}
                onClick={() => saving.mutate(kind)}
              >
                {exportKinds[kind].label}
                {hint && (
                  <Text size="xs" c="dimmed">
                    {hint}
                  </Text>
                )}
              </Menu.Item>
            </Fragment>
          );
        })}
      </Menu.Dropdown>
    </Menu>
  );
}

async function save(id: number, kind: ExportKind, scheme: Scheme): Promise<void> {
  const draw = async () =>
    pngOf(bracketSvg(resultsOf(await call('getTournament', { id })), scheme));
  const content = kind === 'png' ? { kind, bytes: await draw() } : { kind, scheme };
  const path = await call('exportTournament', { id, content });
  if (path !== null) announceSaved(path);
}
