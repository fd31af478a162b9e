import classes from './Inspector.module.css';

/** More than this makes the window stall while it lays the text out. */
const shownLength = 200_000;

export function RefereeOutput({ stderr }: { readonly stderr: string }) {
  const half = shownLength / 2;
  return (
    <section className={classes.inspector} aria-label="The referee’s stderr">
      <p className={classes.title}>The referee’s stderr</p>
      <pre className={classes.text} style={{ maxHeight: 'none' }}>
        {stderr.length > shownLength
          ? `${stderr.slice(0, half)}\n…\n${stderr.slice(-half)}`
          : stderr}
      </pre>
    </section>
  );
}
