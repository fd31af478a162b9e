import type { Command } from 'commander';
import { counted, listed } from '@shared/words';
import { bundle, type BundleOptions } from '@main/bundle/bundle';
import { options, repeated } from './options';
import { printSource, say } from './output';

/** What CodinGame accepts. */
const sizeLimit = 100_000;

export function addBundleCommand(program: Command): void {
  program
    .command('bundle')
    .description('pack a C or C++ bot into one small file, on stdout')
    .argument('<file>', 'the source file that has main()')
    .option('-I, --include <folder>', 'also look for headers here', repeated)
    .option('-D, --define <name[=value]>', 'define a macro', repeated)
    .option('-U, --undefine <name>', 'assume that the site does not define a macro', repeated)
    // Accepted as by every command, though bundling never opens the library.
    .addOption(options.data().hideHelp())
    .action(async (file: string, given: BundleOptions) => {
      const { text, sources, headerCount, warnings } = await bundle(file, given);
      printSource(text);
      for (const warning of warnings) say(`Warning: ${warning}`);
      const headers = headerCount > 0 ? [counted(headerCount, 'header')] : [];
      say(`Packed ${listed([...sources, ...headers])}.`);
      say(describeSize(text.length));
    });
}

function describeSize(size: number): string {
  const gap = Math.abs(sizeLimit - size).toLocaleString('en');
  const margin = size > sizeLimit ? `${gap} over the limit` : `${gap} to spare`;
  return `${size.toLocaleString('en')} of ${counted(sizeLimit, 'character')}: ${margin}.`;
}
