import classes from './Name.module.css';

interface NameProps {
  readonly name: string;
  readonly className?: string | undefined;
}

/** A name that is cut to fit, but keeps an ending such as "v2", which tells two versions apart. */
export function Name({ name, className = '' }: NameProps) {
  const version = /( v\d+)( “.*”)?$/.exec(name);
  return (
    <bdi className={`${version ? classes.versioned : classes.cut} ${className}`} title={name}>
      {version ? (
        <>
          <span className={classes.cut}>{name.slice(0, version.index)}</span>
          {version[1]}
          {version[2] && <span className={classes.label}>{version[2]}</span>}
        </>
      ) : (
        name
      )}
    </bdi>
  );
}
