import { notifications } from '@mantine/notifications';
import { InputError } from '@shared/input-error';
import { megabyte } from '@shared/limits';
import type { Me, PracticeRequest } from '@shared/room/api';
import { roomLimits } from '@shared/room/limits';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { create } from 'zustand';
import { queryClient } from '@renderer/ui/query-client';
import { post } from './request';
import { openSection } from './route';

export interface SentFile {
  readonly path: string;
  readonly content: Blob;
}

interface Bench {
  /** The half that a narrow screen shows. */
  readonly side: 'code' | 'result';
  /** The newest version when a practice match was asked for. That match then replaces its error. */
  readonly practisedAt: number | null;
}

export const useBench = create<Bench>(() => ({ side: 'code', practisedAt: null }));

export function showBench(side: Bench['side']): void {
  useBench.setState({ side });
  openSection('bot');
}

const refreshMe = () => queryClient.invalidateQueries({ queryKey: ['me'] });

async function showResult() {
  await refreshMe();
  showBench('result');
}

export function useHandIn() {
  const mutationKey = ['hand-in'];
  const { mutate } = useMutation({
    mutationKey,
    meta: { failure: 'Could not hand in' },
    mutationFn: async (files: SentFile[] | Promise<SentFile[]>) =>
      post('bots', formOf(await files)),
    // The last refusal is no longer true.
    onMutate: () => notifications.clean(),
    onSuccess: showResult,
  });
  return { handIn: mutate, isSending: useIsMutating({ mutationKey }) > 0 };
}

/** A browser that is refused halfway through an upload hides the reason, so the size is checked first. */
function formOf(files: readonly SentFile[]): FormData {
  const bytes = files.reduce((total, { content }) => total + content.size, 0);
  if (files.length === 0)
    throw new InputError('There are no files here that a bot could be made of.');
  if (bytes > roomLimits.handInBytes) {
    const size = Math.ceil((10 * bytes) / megabyte) / 10;
    throw new InputError(
      `These files take ${size} MB, and the limit is ${roomLimits.handInBytes / megabyte} MB. Leave out what the bot does not need, or send a zip.`,
    );
  }
  const form = new FormData();
  for (const { path, content } of files) form.append('file', content, path);
  return form;
}

export function usePractice() {
  return useMutation({
    meta: { failure: 'Could not start a practice match' },
    mutationFn: (practice: PracticeRequest) => post('practice', practice),
    onSuccess() {
      const newest = queryClient.getQueryData<Me>(['me'])?.versions[0];
      useBench.setState({ practisedAt: newest?.version ?? null });
      return showResult();
    },
  }).mutate;
}

export function useGoBack() {
  return useMutation({
    meta: { failure: 'Could not change your version' },
    mutationFn: (version: number) => post('current', { version }),
    onSuccess: refreshMe,
  }).mutate;
}
