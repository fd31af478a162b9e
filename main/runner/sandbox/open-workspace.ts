import { BubblewrapWorkspace } from './bubblewrap-workspace';
import type { Enclosure } from './enclosure';
import { PlainWorkspace } from './plain-workspace';
import type { Workspace } from './workspace';

export function openWorkspace(enclosure: Enclosure): Workspace {
  const { confinement } = enclosure;
  return confinement.kind === 'bubblewrap'
    ? new BubblewrapWorkspace(enclosure, confinement)
    : new PlainWorkspace(enclosure);
}
