import './entrance.css';
import type { ShowView } from '@shared/ipc/show';
import { Logo } from '@renderer/ui/Logo';
import { BracketView } from './BracketView';
import { BriefingView, MapsView } from './BriefingViews';
import { AwardsView, OpeningView, PodiumView } from './CeremonyViews';
import { LineUpView, ResultView } from './MatchViews';
import { ReplayView } from './ReplayView';
import classes from './Stage.module.css';
import { TableView } from './TableView';

interface StageProps {
  readonly view: ShowView;
  /** The desk's copy, which leaves playing the replay to the projector. */
  readonly isMonitor?: boolean;
}

/** A scene, in a 16:9 frame that is drawn the same at any size. */
export function Stage({ view, isMonitor = false }: StageProps) {
  const { scene, name, cue, isPaused, isBlank } = view;
  return (
    <div className={classes.letterbox} data-blank={isBlank || undefined}>
      <section className={classes.frame} aria-label="Stage" data-scene={scene.kind} data-cue={cue}>
        <div className={classes.stage}>
          <header className={classes.banner}>
            <Logo size={48} />
            {'title' in scene && scene.kind !== 'podium' && <h1>{scene.title}</h1>}
            {'details' in scene && <p>{scene.details.join(' · ')}</p>}
            {scene.kind === 'awards' && <h1>Awards</h1>}
            <bdi className={classes.tournamentName}>{scene.kind !== 'opening' && name}</bdi>
            {isPaused && <span className={classes.paused}>Paused</span>}
          </header>
          <div key={cue} className={classes.scene}>
            {sceneView(view, isMonitor)}
          </div>
        </div>
      </section>
    </div>
  );
}

function sceneView(view: ShowView, isMonitor: boolean) {
  const { scene } = view;
  switch (scene.kind) {
    case 'opening':
      return <OpeningView view={view} scene={scene} />;
    case 'briefing':
      return <BriefingView view={view} scene={scene} />;
    case 'maps':
      return <MapsView game={view.game} scene={scene} />;
    case 'line-up':
      return <LineUpView scene={scene} note={null} />;
    case 'waiting':
      return <LineUpView scene={scene} note="The match will start soon" />;
    case 'replay':
      if (isMonitor) return <LineUpView scene={scene} note="The replay is on the projector" />;
      return <ReplayView view={view} scene={scene} />;
    case 'result':
      return <ResultView scene={scene} moment={view.moment} />;
    case 'bracket':
      return <BracketView scene={scene} />;
    case 'table':
      return <TableView scene={scene} />;
    case 'podium':
      return <PodiumView scene={scene} />;
    case 'awards':
      return <AwardsView scene={scene} />;
  }
}
