import type { Command } from 'commander';
import { InputError } from '@shared/input-error';
import {
  describeWeaknesses,
  type RuntimeRecord,
  type SandboxRecord,
  worthExplaining,
} from '@shared/records/runtimes';
import type { Occasion } from '@shared/records/readiness';
import type { Language } from '@shared/languages';
import { listed } from '@shared/words';
import { checkReadiness } from '@main/features/readiness/readiness';
import { languageIds, languageName } from '@main/runner/languages/registry';
import { windowProblem } from '@main/runner/sandbox/restricted-namespaces';
import { listNetworks } from '@main/web/networks';
import { chooseTournament } from './choose-tournament';
import {
  addLanguageOptions,
  describeAdded,
  editLanguages,
  type LanguageOptions,
} from './language-options';
import { type CommonOptions, options, repeated } from './options';
import { print, printJson, table } from './output';
import { describeReadiness } from './readiness-report';
import type { Session } from './session';

type Choice = readonly [language: Language, path: string];

interface DoctorOptions extends CommonOptions, LanguageOptions {
  readonly use?: string[];
  readonly tournament?: number;
}

export function addDoctorCommand(program: Command, session: Session): void {
  const command = program
    .command('doctor')
    .description(
      'show which languages can run here, and whether this computer is ready for a night',
    )
    .addOption(options.tournament('check the bots of this tournament, not the whole library'))
    .option(
      '--use <language=path>',
      'remember where a runtime is; with no path, forget it',
      repeated,
    );
  addLanguageOptions(command)
    .addOption(options.data())
    .addOption(options.json())
    .action(async (given: DoctorOptions) => {
      const services = await session.open(given);
      const { toolchains, addedLanguages, library, approvals } = services;
      const occasion: Occasion = given.tournament
        ? {
            kind: 'tournament',
            id: chooseTournament(library.tournaments.list(), given.tournament).id,
          }
        : { kind: 'library' };
      const choices = (given.use ?? []).map(parseChoice);
      await editLanguages(addedLanguages, given);
      for (const [language, path] of choices) await toolchains.choose(language, path);
      const runtimes = await toolchains.describeAll();
      const sandboxes = await approvals.describeSandboxes();
      const added = addedLanguages.list();
      const window = windowProblem();
      const readiness = await checkReadiness(services, occasion, {
        networks: listNetworks(),
        desktop: null,
      });
      if (given.json)
        printJson({
          library: library.folder,
          runtimes,
          sandboxes,
          added,
          windowProblem: window,
          readiness,
        });
      else
        print(
          [
            describeRuntimes(runtimes),
            describeAdded(added),
            ...describeSandboxes(sandboxes),
            ...(window ? [window] : []),
            `Library: ${library.folder}`,
            describeReadiness(readiness),
          ].join('\n\n'),
        );
    });
}

function parseChoice(text: string): Choice {
  const [, language = '', path = ''] = /^\s*([\w-]+)\s*=(.*)$/s.exec(text) ?? [];
  if (!languageIds().includes(language)) {
    throw new InputError(
      `--use ${text}: Use the form LANGUAGE=PATH, with ${listed(languageIds(), 'or')}.`,
    );
  }
  return [language, path];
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
