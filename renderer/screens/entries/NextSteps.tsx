import { Button } from '@mantine/core';
import type { EntryRecord } from '@shared/records/entries';
import { sideOf } from '@shared/records/people';
import { IconBolt, IconHistory, IconScale, IconUser } from '@tabler/icons-react';
import { openRoute } from '@renderer/navigation/routes';
import { useNextSteps } from './use-next-steps';

export function NextSteps({ entry }: { readonly entry: EntryRecord }) {
  const { play, compare, listMatches } = useNextSteps(entry);
  const openProfile = () => openRoute({ screen: 'profile', side: sideOf(entry) });
  return (
    <Button.Group orientation="vertical">
      {[
        { label: 'Play a match', Glyph: IconBolt, onClick: play },
        { label: 'Compare in the lab', Glyph: IconScale, onClick: compare },
        { label: 'Match history', Glyph: IconHistory, onClick: listMatches },
        { label: 'Profile', Glyph: IconUser, onClick: openProfile },
      ].map(({ label, Glyph, onClick }) => (
        <Button
          key={label}
          variant="default"
          justify="start"
          leftSection={<Glyph size={18} />}
          onClick={onClick}
        >
          {label}
        </Button>
      ))}
    </Button.Group>
  );
}
