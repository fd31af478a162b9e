import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { preview } from './import-store';

type BotSource =
  | { readonly pick: 'bots' | 'bot-folders' }
  | { readonly paths: string[] }
  | { readonly code: string };

/** Every way of adding bots leads to the preview. */
export function useAddBots(): (source: BotSource) => void {
  return useMutation({
    meta: { failure: 'Could not read the bots' },
    async mutationFn(source: BotSource) {
      if ('code' in source) return preview(() => call('previewCode', source));
      const paths =
        'paths' in source ? source.paths : await call('pickPaths', { kind: source.pick });
      if (paths.length > 0) await preview(() => call('previewPaths', { paths }));
    },
  }).mutate;
}
