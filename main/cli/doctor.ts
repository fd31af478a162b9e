import { type Command, InvalidArgumentError } from 'commander';
import {
  describeWeaknesses,
  type RuntimeRecord,
  type SandboxRecord,
  worthExplaining,
} from '@shared/records/runtimes';
import type { Language } from '@shared/languages';
import { listed } from '@shared/words';
import { languageIds, languageName } from '@main/runner/languages/registry';
import { type CommonOptions, options } from './options';
import { print, printJson, table } from './output';
import type { Session } from './session';

type Choice = readonly [language: Language, path: string | null];

export function addDoctorCommand(program: Command, session: Session): void {
  program
    .command('doctor')
    .description('show which languages can run here, and how to install the rest')
    .option(
      '--use <language=path>',
      'remember where a runtime is; with no path, forget it',
      parseChoice,
    )
    .addOption(options.data())
    .addOption(options.json())
    .action(async (given: CommonOptions & { use?: Choice[] }) => {
      const { toolchains, library, approvals } = await session.open(given);
      for (const [language, path] of given.use ?? []) await toolchains.choose(language, path);
      const runtimes = await toolchains.describeAll();
      const sandboxes = await approvals.describeSandboxes();
      if (given.json) printJson({ library: library.folder, runtimes, sandboxes });
      else
        print(
          [
            describeRuntimes(runtimes),
            ...describeSandboxes(sandboxes),
            `Library: ${library.folder}`,
          ].join('\n\n'),
        );
    });
}

function parseChoice(text: string, earlier: Choice[] = []): Choice[] {
  const language = languageIds().find((candidate) => text.startsWith(`${candidate}=`));
  if (!language) {
    throw new InvalidArgumentError(
      `Use the form LANGUAGE=PATH, with ${listed(languageIds(), 'or')}.`,
    );
  }
  return [...earlier, [language, text.slice(language.length + 1) || null]];
}

function describeRuntimes(runtimes: readonly RuntimeRecord[]): string {
  const rows = runtimes.flatMap((runtime) => {
    const { language, found, installHint } = runtime;
    return [
      found
        ? [languageName(language), found.version, found.program]
        : [languageName(language), 'not found', installHint],
      ...worthExplaining(runtime).map(({ path, reason }) => ['', 'skipped', `${path}: ${reason}`]),
    ];
  });
  const advice = 'If a runtime is somewhere else, name it: ringside doctor --use LANGUAGE=PATH';
  return `${table(['Language', 'Found', 'Where'], rows)}\n\n${advice}`;
}

function describeSandboxes(sandboxes: readonly SandboxRecord[]): string[] {
  const contained = sandboxes.flatMap(({ language, weakness }) =>
    weakness === null ? languageName(language) : [],
  );
  const good = contained.length > 0 ? [`${listed(contained)} bots are sandboxed.`] : [];
  return [...good, ...describeWeaknesses(sandboxes, languageName)];
}
