import { Button, Group, Text } from '@mantine/core';
import { type Assessment, describeOutcome } from '@shared/grading/assessment';
import { titleOf } from '@shared/grading/grading';
import { type AlikePair, percentAlike } from '@shared/grading/likeness';
import type { GradingReport } from '@shared/ipc/grading';
import { ordinal } from '@shared/words';
import { useState } from 'react';
import { useVersion } from '@renderer/api/queries';
import { openRoute } from '@renderer/navigation/routes';
import { VersionTag } from '@renderer/parts/entries/VersionTag';
import { SourceBrowser } from '@renderer/parts/source/SourceBrowser';
import { Competitor } from '@renderer/ui/Competitor';
import { Loaded } from '@renderer/ui/Loaded';
import { FaultNotice } from './FaultNotice';
import classes from './Grading.module.css';
import { ListRow } from './ListRow';
import { MainFile } from './MainFile';
import { MarkForm } from './MarkForm';
import { Meetings } from './Meetings';
import { RedoMenu } from './RedoMenu';
import { TitleDecision } from './TitleDecision';
import { useTypedMarks } from './typed-marks';

interface MarkingProps {
  readonly report: GradingReport;
  readonly alike: readonly AlikePair[];
  readonly groupId: number | undefined;
  readonly onChoose: (groupId: number) => void;
  /** Takes a position in `alike`. */
  readonly onCompare: (pair: number) => void;
}

/** The class on the left, and one submission's source, replays and mark beside it. */
export function Marking({ report, alike, groupId, onChoose, onCompare }: MarkingProps) {
  const { grading, assessments, roll, title } = report;
  const { isUnsaved } = useTypedMarks(report);
  // After a save, the next mark can be typed at once.
  const [focusedId, focusOn] = useState<number | null>(null);
  const chosen = assessments.find(({ group }) => group.id === groupId) ?? assessments[0];
  if (!chosen) return null;
  const { group, place } = chosen;
  const { tournamentId } = grading;
  const students = roll.filter((one) => one.status === 'found' && one.groupIds.includes(group.id));
  const credit = students.map(({ student }) => student.name).join(' · ') || group.author;
  const pair = alike.findIndex((sides) => sides.some((side) => side.groupId === group.id));
  const at = assessments.indexOf(chosen);
  const next = [...assessments.slice(at + 1), ...assessments.slice(0, at)].find(
    ({ mark }) => mark === null,
  );

  return (
    <div className={classes.marking}>
      <div className={classes.column}>
        <section aria-label="Submissions" className={`panel ${classes.list}`}>
          {assessments.map((one) => (
            <Row
              key={one.group.id}
              assessment={one}
              isChosen={one === chosen}
              isUnsaved={isUnsaved(one.group)}
              onChoose={onChoose}
            />
          ))}
        </section>
        <RedoMenu report={report} group={null} />
      </div>

      <div className={classes.column}>
        <Group gap="xs">
          <Group flex="1 1 16rem" miw={0}>
            <Competitor entry={group} size={40} detail={credit !== group.name && credit} />
          </Group>
          {alike[pair] && (
            <Button size="xs" variant="default" flex="none" onClick={() => onCompare(pair)}>
              {percentAlike(alike[pair])}% similar to another
            </Button>
          )}
          <RedoMenu report={report} group={group} />
        </Group>
        {group.fault && <FaultNotice fault={group.fault} origin={group.origin} />}
        {group.versionId !== null && (
          <MainFile id={report.id} groupId={group.id} versionId={group.versionId} />
        )}
        {group.versionId !== null && <Source key={group.versionId} versionId={group.versionId} />}
      </div>

      <div className={`${classes.column} ${classes.side}`}>
        <MarkForm
          key={group.id}
          report={report}
          assessment={chosen}
          takesFocus={focusedId === group.id}
          onSaved={() => {
            focusOn(next?.group.id ?? group.id);
            if (next) onChoose(next.group.id);
          }}
        />
        <Meetings reference={grading.reference.name} assessment={chosen} />
        {place && tournamentId !== null && (
          <Button
            variant="default"
            size="xs"
            flex="none"
            onClick={() =>
              openRoute({ screen: 'tournament', id: tournamentId, entrant: place.entrant })
            }
          >
            {place.rank ? `${ordinal(place.rank)} in the tournament` : 'Follow the tournament'}
          </Button>
        )}
        {title?.decision && title.groupIds.includes(group.id) && (
          <TitleDecision report={report} title={title} />
        )}
      </div>
    </div>
  );
}

interface RowProps {
  readonly assessment: Assessment;
  readonly isChosen: boolean;
  readonly isUnsaved: boolean;
  readonly onChoose: (groupId: number) => void;
}

function Row({ assessment, isChosen, isUnsaved, onChoose }: RowProps) {
  const { group, outcome, mark, flag } = assessment;
  return (
    <ListRow isChosen={isChosen} onClick={() => onChoose(group.id)}>
      <div>
        <Text size="sm" fw={650} title={titleOf(group)} truncate>
          <bdi>{titleOf(group)}</bdi>
        </Text>
        <span className={classes.outcome} data-tone={group.fault ? 'fault' : outcome}>
          {describeOutcome(assessment)}
        </span>
      </div>
      <div className={classes.mark}>
        <Text size="sm" fw={700} c={mark === null ? 'dimmed' : undefined}>
          {mark ?? (flag ? `${flag.mark ?? ''}?` : '–')}
        </Text>
        {(isUnsaved || flag) && (
          <span className={classes.outcome} data-tone="champion">
            {isUnsaved ? 'Not saved' : 'Check'}
          </span>
        )}
      </div>
    </ListRow>
  );
}

function Source({ versionId }: { readonly versionId: number }) {
  const query = useVersion(versionId);
  return (
    <Loaded query={query}>
      {(version) => (
        <SourceBrowser
          version={version}
          actions={version.label && <VersionTag version={version} />}
        />
      )}
    </Loaded>
  );
}
