import classes from './LiveMark.module.css';

export function LiveMark({ label = 'Live' }: { readonly label?: string }) {
  return <span className={classes.mark}>{label}</span>;
}
