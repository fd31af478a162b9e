import type { Problem } from '@shared/tournament/diagram/problems';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import classes from './Editor.module.css';

const mostListed = 3;

/** The first few in words. All are marked where they are in the diagram. */
export function ProblemList({ problems }: { readonly problems: readonly Problem[] }) {
  const distinct = [...new Map(problems.map((problem) => [problem.message, problem])).values()];
  if (distinct.length === 0) return null;
  return (
    <section className={`panel ${classes.problems}`} aria-label="Problems">
      {distinct.slice(0, mostListed).map(({ message, severity }) => (
        <p key={message} data-severity={severity}>
          <IconAlertTriangleFilled size={15} title={severity} />
          {message}
        </p>
      ))}
      {distinct.length > mostListed && (
        <p>And {distinct.length - mostListed} more, marked in the bracket.</p>
      )}
    </section>
  );
}
