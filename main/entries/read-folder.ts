import type { BotFile } from './bot-source';
import { itemOnDisk } from './disk-items';
import { gatherEverything } from './gather-files';
import { Intake } from './intake';

/** Every file in a folder but its clutter, within the limits of one entry. */
export function readFolder(root: string): Promise<BotFile[]> {
  return Intake.during(async (intake) => {
    const folder = await itemOnDisk(root, intake);
    return gatherEverything(folder.kind === 'folder' ? await folder.list() : []);
  });
}
