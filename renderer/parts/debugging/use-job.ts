import { useMutation } from '@tanstack/react-query';
import { useEffect, useId } from 'react';
import { cancelJob } from '@renderer/api/bridge';

/** Work that the main process does for one component. It is cancelled when that goes away. */
export function useJob<Input, Result>(work: (jobId: string, input: Input) => Promise<Result>) {
  const jobId = `debugging${useId()}`;
  const mutation = useMutation({ mutationFn: (input: Input) => work(jobId, input) });
  useEffect(() => () => cancelJob(jobId), [jobId]);
  return { ...mutation, jobId, cancel: () => cancelJob(jobId) };
}
