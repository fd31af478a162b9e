import { Button, Group } from '@mantine/core';
import type { FollowedTournament } from '@shared/tournament/followed-tournament';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { EditDialog } from '../detail/edits/EditDialog';
import type { Intent } from '../detail/edits/intent';
import { useProposal } from '../detail/edits/use-proposal';

const changes: Record<string, Intent> = {
  'Add a latecomer…': { kind: 'latecomer' },
  'Swap a version…': { kind: 'choose-entrant', change: 'swap' },
  'Withdraw…': { kind: 'choose-entrant', change: 'withdrawn' },
  'Disqualify…': { kind: 'choose-entrant', change: 'disqualified' },
};
const look = { variant: 'default', size: 'xs' };

/** The changes that a night calls for, made without leaving the desk. */
export function DeskChanges({ tournament }: { readonly tournament: FollowedTournament }) {
  const { proposal, propose, close } = useProposal(tournament);
  const latest = tournament.bracket.edits.at(-1);
  return (
    <Panel title="Changes">
      <Group gap={6}>
        {Object.entries(changes).map(([label, intent]) => (
          <Button key={label} {...look} onClick={() => propose(intent)}>
            {label}
          </Button>
        ))}
        <GuardedButton
          {...look}
          objection={latest ? null : 'Nothing has been changed.'}
          onClick={() => latest && propose({ kind: 'undo', edit: latest.id })}
        >
          Undo…
        </GuardedButton>
      </Group>
      {proposal && <EditDialog tournament={tournament} proposal={proposal} onClose={close} />}
    </Panel>
  );
}
