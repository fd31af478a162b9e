import { Text, TextInput } from '@mantine/core';
import { openingPosition } from '@shared/show/position';
import { runningTimeOf, usualReplaySeconds } from '@shared/show/running-time';
import { Bracket } from '@shared/tournament/bracket';
import type { Plan } from '@shared/tournament/plan';
import { counted } from '@shared/words';
import { IconTournament } from '@tabler/icons-react';
import { useDeferredValue, useMemo } from 'react';
import { goBack } from '@renderer/navigation/routes';
import { useActiveEntries, useChosenGame, useGameMaps } from '@renderer/parts/setup/chosen-game';
import { GamePicker } from '@renderer/parts/setup/GamePicker';
import { MapChoices } from '@renderer/parts/setup/MapChoices';
import { NoEntries } from '@renderer/parts/setup/NoEntries';
import { termsObjection } from '@renderer/parts/setup/terms';
import { TermsPanel } from '@renderer/parts/setup/TermsPanel';
import { WorldPanel } from '@renderer/parts/setup/WorldPanel';
import { HistoryButtons } from '@renderer/ui/HistoryButtons';
import { Loaded } from '@renderer/ui/Loaded';
import { Panel } from '@renderer/ui/Panel';
import { Screen } from '@renderer/ui/Screen';
import { BracketDiagram } from '@renderer/viewer/bracket/BracketDiagram';
import { RunningTimeNote } from '../show/RunningTimeNote';
import classes from './Editor.module.css';
import { Forecast } from './Forecast';
import { FormatPanel } from './FormatPanel';
import { LineUpPanel } from './LineUpPanel';
import { changesFor, previewOf } from './preview';
import { ProblemList } from './ProblemList';
import { StartButton } from './StartButton';
import { useDraft } from './use-draft';
import { useProblems } from './use-problems';
import { requestOf, standardName, useSetup } from './use-setup';

export function NewTournamentScreen() {
  const game = useChosenGame();
  const { draft, change, undo, redo } = useDraft(game);
  const entriesQuery = useActiveEntries(game);
  const mapsQuery = useGameMaps(game);
  const maps = mapsQuery.data ?? [];
  const setup = useSetup(game, draft);
  const { lineUp, pool } = setup;
  const { plan, edits, objection: noDraw } = useMemo(() => previewOf(setup), [setup]);
  const bracket = useMemo(() => plan && new Bracket(plan), [plan]);

  const request = requestOf(setup, draft, edits);
  const unfinished =
    (game.maps && pool.length === 0 ? 'Choose at least one map.' : null) ??
    termsObjection(game, draft.terms);
  const { problems, refusal } = useProblems(setup, plan, noDraw || unfinished ? null : request);
  const without = (keptOut: ReadonlySet<number>) => {
    const rest = { ...setup, lineUp: lineUp.filter(({ id }) => !keptOut.has(id)) };
    const preview = previewOf(rest);
    return { request: requestOf(rest, draft, preview.edits), objection: preview.objection };
  };

  return (
    <Screen
      title="New tournament"
      subtitle="Nothing is played until you start."
      onBack={goBack}
      actions={
        <>
          <HistoryButtons undo={undo} redo={redo} />
          <GamePicker />
          <ShowLength bracket={bracket} />
          <StartButton
            {...{ request, without }}
            objection={noDraw ?? unfinished ?? refusal}
            isShow
          />
          <StartButton {...{ request, without }} objection={noDraw ?? unfinished ?? refusal} />
        </>
      }
    >
      <Loaded query={mapsQuery.data ? entriesQuery : { ...mapsQuery, data: undefined }}>
        {(entries) =>
          entries.length === 0 ? (
            <NoEntries game={game} />
          ) : (
            <div className={classes.editor}>
              <div className={classes.settings}>
                <TextInput
                  aria-label="Tournament name"
                  size="md"
                  maxLength={200}
                  placeholder={standardName(game)}
                  value={draft.name}
                  onChange={(event) => change({ name: event.currentTarget.value }, 'name')}
                />
                <FormatPanel {...{ setup, draft }} onChange={change} />
                <LineUpPanel {...{ game, entries, lineUp, draft }} onChange={change} />
                {game.maps ? (
                  <Panel title="Map pool">
                    <MapChoices
                      maps={maps}
                      chosen={pool}
                      onToggle={(map, isChosen) => {
                        const others = pool.filter((other) => other !== map).map(({ id }) => id);
                        change({ mapIds: isChosen ? [...others, map.id] : others });
                      }}
                    />
                    {pool.length > 1 && plan && plan.rounds.length > 1 && (
                      <Text size="xs" c="dimmed">
                        To keep a map for the final, click the final’s heading in the bracket.
                      </Text>
                    )}
                  </Panel>
                ) : (
                  <WorldPanel game={game} terms={draft.terms} />
                )}
                <TermsPanel
                  game={game}
                  terms={draft.terms}
                  onChange={(terms) => change({ terms }, 'terms')}
                />
              </div>
              <div className={classes.stage}>
                {bracket ? (
                  <BracketDiagram
                    key={`${game.id} ${request.format}`}
                    bracket={bracket}
                    problems={problems}
                    onEdit={(edit) => change(changesFor(setup, bracket.plan, edit))}
                  />
                ) : (
                  <section className={`panel ${classes.refusal}`} aria-label="Bracket">
                    <IconTournament size={44} color="var(--line-strong)" />
                    <Text fw={700}>This bracket cannot be drawn</Text>
                    <Text c="dimmed">{noDraw}</Text>
                  </section>
                )}
                {plan && <SketchNote plan={plan} />}
                {plan && <Forecast game={game} plan={plan} />}
                <ProblemList
                  problems={unfinished ? [{ severity: 'error', message: unfinished }] : problems}
                />
              </div>
            </div>
          )
        }
      </Loaded>
    </Screen>
  );
}

/** Timing a large field's show waits until its bracket has been drawn, and redraws nothing else. */
function ShowLength({ bracket }: { readonly bracket: Bracket | null }) {
  const drawn = useDeferredValue(bracket, null);
  const time = useMemo(
    () => drawn && runningTimeOf(drawn, openingPosition, usualReplaySeconds),
    [drawn],
  );
  return (
    time && (
      <RunningTimeNote label="The show lasts" time={time} replaySeconds={usualReplaySeconds} />
    )
  );
}

/** Says so when a round robin is too long to be shown whole. */
function SketchNote({ plan }: { readonly plan: Plan }) {
  const undrawn = plan.rounds.filter(({ undrawnTies }) => undrawnTies).length;
  if (undrawn === 0) return null;
  return (
    <Text size="sm" c="dimmed">
      Only the first rounds are shown. Starting the tournament adds {counted(undrawn, 'more round')}
      .
    </Text>
  );
}
