import { Avatar } from '@renderer/ui/Avatar';
import { Name } from '@renderer/ui/Name';
import classes from './Desk.module.css';

interface PersonProps {
  readonly name: string;
  readonly note: string;
  readonly tone?: 'good' | undefined;
}

/** The first cell of a row. */
export function Person({ name, note, tone }: PersonProps) {
  return (
    <div className={classes.person}>
      <Avatar name={name} author={name} size={30} />
      <div style={{ minWidth: 0 }}>
        <Name name={name} />
        <div className={classes.note} data-tone={tone}>
          {note}
        </div>
      </div>
    </div>
  );
}
