import type { ShowView } from '@shared/ipc/show';
import { call } from '@renderer/api/bridge';
import { ReelView } from '@renderer/parts/stage/ReelView';
import classes from '@renderer/parts/stage/Stage.module.css';
import { StageFrame } from '@renderer/parts/stage/StageFrame';
import { BracketView } from './BracketView';
import { BriefingView, MapsView } from './BriefingViews';
import { AwardsView, OpeningView, PodiumView } from './CeremonyViews';
import { LineUpView, ResultView } from './MatchViews';
import { TableView } from './TableView';

interface StageProps {
  readonly view: ShowView;
  /** The desk's copy, which leaves playing the replay to the projector. */
  readonly isMonitor?: boolean;
}

export function Stage({ view, isMonitor = false }: StageProps) {
  const { scene, name, cue, isPaused, isBlank } = view;
  const banner = (
    <>
      {'title' in scene && scene.kind !== 'podium' && <h1>{scene.title}</h1>}
      {'details' in scene && <p>{scene.details.join(' · ')}</p>}
      {scene.kind === 'awards' && <h1>Awards</h1>}
      <bdi className={classes.tournamentName}>{scene.kind !== 'opening' && name}</bdi>
      {isPaused && <span className={classes.paused}>Paused</span>}
    </>
  );
  return (
    <StageFrame scene={scene.kind} {...{ cue, isBlank, banner }}>
      {sceneView(view, isMonitor)}
    </StageFrame>
  );
}

function sceneView(view: ShowView, isMonitor: boolean) {
  const { scene, rivalry, game, cue, isPaused, isBlank } = view;
  switch (scene.kind) {
    case 'opening':
      return <OpeningView view={view} scene={scene} />;
    case 'briefing':
      return <BriefingView view={view} scene={scene} />;
    case 'maps':
      return <MapsView game={game} scene={scene} />;
    case 'line-up':
      return <LineUpView scene={scene} rivalry={rivalry} note={null} />;
    case 'waiting':
      return <LineUpView scene={scene} rivalry={rivalry} note="The match will start soon" />;
    case 'replay':
      if (isMonitor)
        return <LineUpView scene={scene} rivalry={rivalry} note="The replay is on the projector" />;
      return (
        <ReelView
          {...{ game, isPaused }}
          contestants={scene.corners.map(({ contestant }) => contestant)}
          title={scene.title}
          details={scene.details}
          isHeld={isPaused || isBlank}
          fetchClip={(from) => call('getClip', { cue, from })}
          onEnd={() => void call('endReplay', { cue })}
        />
      );
    case 'result':
      return <ResultView scene={scene} moment={view.moment} />;
    case 'bracket':
      return <BracketView scene={scene} />;
    case 'table':
    case 'season':
      return <TableView scene={scene} />;
    case 'podium':
      return <PodiumView scene={scene} />;
    case 'awards':
      return <AwardsView scene={scene} />;
  }
}
