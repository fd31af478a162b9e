import { type Judgement, ok, unchecked, warning } from './judgement';

const stayAwake =
  'Turn off sleep in the system’s power settings, or open the room from the window.';

/** The window holds off sleep itself: see `projector.ts` and `room-host.ts` in `main/app`. */
export function judgeSleep(isInWindow: boolean, isRoomElsewhere: boolean): Judgement {
  if (!isInWindow)
    return unchecked('Only the window keeps the computer awake. A terminal does not.', stayAwake);
  if (isRoomElsewhere)
    return warning(
      'The room is open in a terminal, which does not keep the computer awake.',
      stayAwake,
    );
  return ok(
    'Ringside asks the computer to stay awake during a show, and while the room is open.',
    'Keep a laptop’s lid open.',
  );
}

/** `count` is null in a terminal. */
export function judgeDisplays(count: number | null): Judgement {
  if (count === null)
    return unchecked(
      'A terminal cannot see the displays.',
      'Press “Ready for the night?” in the window’s Settings.',
    );
  if (count > 1)
    return ok(`There are ${count} displays. The show opens on one that this window is not on.`);
  return warning(
    'There is only one display, or the projector mirrors it. The show will cover this window.',
    'Connect the projector, and choose to extend the desktop in the system’s display settings.',
  );
}
