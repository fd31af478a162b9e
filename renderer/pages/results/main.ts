import { messageOf } from '@shared/input-error';
import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { button, element } from './element';
import './page.css';
import './header.css';
import './results.css';
import './season.css';
import './player.css';
import { mountPlayer } from './player';

// The script of an exported tournament. It is built apart from the window, and has no React.

document.addEventListener('click', ({ target }) => {
  const opener = target instanceof Element && target.closest<HTMLElement>('[data-replay]');
  if (opener) void watch(opener.dataset);
});

async function watch({
  replay = '',
  title = '',
  remarks = '',
  frame = '0',
}: DOMStringMap): Promise<void> {
  const dialog = element('dialog', { ariaLabel: title });
  const heading = element('h2', {}, title, ' ', element('em', {}, remarks));
  dialog.append(
    element(
      'div',
      { className: 'bar' },
      heading,
      button('Close', () => dialog.close()),
    ),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  try {
    const playback = new Playback(await readReplay(replay));
    if (dialog.open) dialog.addEventListener('close', mountPlayer(dialog, playback, Number(frame)));
  } catch (error) {
    dialog.append(
      element('p', { role: 'alert' }, `This replay cannot be shown. ${messageOf(error)}`),
    );
  }
}

async function readReplay(id: string): Promise<Replay> {
  const packed = atob(document.getElementById(id)?.textContent ?? '');
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return (await new Response(json).json()) as Replay;
}
