import type { ShowView } from '@shared/ipc/show';
import classes from '@renderer/parts/stage/Stage.module.css';
import { Lobby } from '@renderer/screens/room/lobby/Lobby';
import { Stage } from '@renderer/screens/tournaments/show/Stage';
import { useClicker } from '@renderer/screens/tournaments/show/use-clicker';
import { direct, useShow } from '@renderer/screens/tournaments/show/use-show';

/** The whole page of the projector's window: the show or, while there is none, the room's lobby. */
export function Projector() {
  const view = useShow();
  return (
    <main className={classes.projector}>
      {view ? <Show view={view} /> : view === null && <Lobby />}
    </main>
  );
}

function Show({ view }: { readonly view: ShowView }) {
  useClicker(direct);
  return <Stage view={view} />;
}
