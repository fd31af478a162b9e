import { Stage } from './Stage';
import classes from './Stage.module.css';
import { useClicker } from './use-clicker';
import { direct, useShow } from './use-show';

/** The whole page of the projector's window. */
export function Projector() {
  const view = useShow();
  useClicker(direct);
  return <main className={classes.projector}>{view && <Stage view={view} />}</main>;
}
