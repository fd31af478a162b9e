import { Button, Stack, Table, Text } from '@mantine/core';
import { warningNames } from '@shared/games/warnings';
import type { ComparisonDetail } from '@shared/ipc/lab';
import { outcomeWords } from '@shared/lab/outcome-words';
import { type ComparisonPlan, type Mode, modeOf, sides } from '@shared/lab/plan';
import type { Duel, Showing } from '@shared/lab/sample';
import { duelsBehind, matchesToCompare, type Selection } from '@shared/lab/selection';
import { capitalised, counted } from '@shared/words';
import { IconColumns2, IconEqual, IconPlayerPlayFilled } from '@tabler/icons-react';
import { goBack, openRoute } from '@renderer/navigation/routes';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Screen } from '@renderer/ui/Screen';
import { VirtualTable } from '@renderer/ui/VirtualTable';

/** By the points won. A draw has none of its own. */
const outcomeColors: Record<number, string> = { 0: 'var(--live)', 1: 'var(--good)' };

interface DuelsScreenProps {
  readonly comparison: ComparisonDetail;
  readonly selection: Selection;
}

/** The matches behind one figure of a comparison. */
export function DuelsScreen({ comparison: { plan, report }, selection }: DuelsScreenProps) {
  const duels = duelsBehind(report, selection);
  const mode = modeOf(plan);
  const { score: scoreWord } = plan.game.vocabulary;
  const describe = ({ points, score }: Showing) => {
    const outcome = points === 0.5 ? 'Drew' : points === 1 ? 'Won' : 'Lost';
    return `${mode === 'solo' ? '' : `${outcome} · `}${scoreWord} ${score.toLocaleString('en')}`;
  };
  const matches = counted(duels.length * (mode === 'head-to-head' ? 1 : 2), 'match', 'matches');
  const head = (
    <>
      <Table.Th>{mode === 'solo' ? 'Run' : 'New version’s match'}</Table.Th>
      <Table.Th w="23%">New</Table.Th>
      <Table.Th w="23%">Old</Table.Th>
      <Table.Th w="9rem">Both</Table.Th>
    </>
  );

  return (
    <Screen
      title={titleOf(plan, selection)}
      subtitle={`${matches} · ${plan.new.label} against ${plan.old.label}`}
      onBack={goBack}
    >
      {duels.length === 0 ? (
        <EmptyState icon={IconEqual} title="No such matches" text="No match had this result.">
          <Button onClick={goBack}>Back to the comparison</Button>
        </EmptyState>
      ) : (
        <Stack className="panel" h="100%" p="sm">
          <VirtualTable label="Matches" head={head} rows={duels}>
            {(duel) => (
              <>
                <Table.Td title={`Seed ${duel.seed}`}>
                  <Text size="sm" truncate>
                    <b>{duel.block + 1}</b>
                    {conditionsOf(duel, mode).map((words) => ` · ${words}`)}
                  </Text>
                </Table.Td>
                {sides.map((side) => (
                  <Table.Td key={side}>
                    <Button
                      variant="subtle"
                      color="gray"
                      c={mode === 'solo' ? undefined : outcomeColors[duel[side].points]}
                      size="compact-sm"
                      title="Watch the replay"
                      leftSection={<IconPlayerPlayFilled size={12} />}
                      onClick={() => openRoute({ screen: 'replay', matchId: duel[side].matchId })}
                    >
                      {describe(duel[side])}
                    </Button>
                  </Table.Td>
                ))}
                <Table.Td>
                  <Button
                    variant="default"
                    size="compact-sm"
                    leftSection={<IconColumns2 size={16} />}
                    onClick={() =>
                      openRoute({
                        screen: 'side-by-side',
                        matchIds: matchesToCompare(report.duels, duel),
                      })
                    }
                  >
                    Side by side
                  </Button>
                </Table.Td>
              </>
            )}
          </VirtualTable>
        </Stack>
      )}
    </Screen>
  );
}

function conditionsOf({ map, opponent, seat }: Duel, mode: Mode): string[] {
  const all = [
    mode === 'field' && `against ${opponent}`,
    map,
    mode !== 'solo' && `Seat ${seat + 1}`,
  ];
  return all.filter((words) => typeof words === 'string');
}

function titleOf(plan: ComparisonPlan, { row, outcome, warning, isDiffering }: Selection): string {
  if (isDiffering) return 'Where they differ';
  if (warning) {
    const name = warningNames(plan.game)[warning.kind] ?? capitalised(warning.kind);
    return `${name}: ${plan[warning.side].label}`;
  }
  const parts = [row?.label, outcome && outcomeWords(plan)[outcome]];
  return parts.filter(Boolean).join(' · ') || 'Every match';
}
