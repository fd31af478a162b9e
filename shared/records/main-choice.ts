import type { Language } from '../languages';
import { listed } from '../words';

/** A file that could start a bot. */
export interface Program {
  readonly mainFile: string;
  readonly language: Language;
}

export interface OtherProgram extends Program {
  /** Why it failed its trial. Absent if it has had none. */
  readonly fault?: string;
}

export const choiceGrounds = [
  /** The likeliest, which has yet to pass a trial. */
  'guess',
  'trial',
  /** The likeliest, as it and every other that could be tried has failed. */
  'none-passed',
  /** A guess that failed. The first of the others passed, and is a later version. */
  'replaced',
  /** A followed folder keeps the program that passed, so that a typo does not start another. */
  'passed-before',
  'person',
  /** A person chose it for an earlier version. */
  'remembered',
] as const;

/** Why a version starts from its main file. No part of the version's hash. */
export interface MainChoice {
  readonly by: (typeof choiceGrounds)[number];
  /** Likeliest first. */
  readonly others: readonly OtherProgram[];
}

/** Whether a trial may still choose another program. */
export function isOpen(choice: MainChoice | null | undefined): choice is MainChoice {
  return choice?.by === 'guess' || choice?.by === 'none-passed';
}

function describeGrounds(mainFile: string, { by, others }: MainChoice): string {
  const failed = others.filter(({ fault }) => fault !== undefined);
  switch (by) {
    case 'guess':
      return `${mainFile} is the likeliest of ${others.length + 1} programs, and has not passed a trial yet.`;
    case 'trial':
      if (failed.length === 0)
        return `Chose ${mainFile}: it is the likeliest of ${others.length + 1} programs, and passed a trial.`;
      return `Chose ${mainFile}: it passed a trial, and ${listed(failed.map((other) => other.mainFile))} did not.`;
    case 'none-passed':
      return `Chose ${mainFile}: it is the likeliest of ${others.length + 1} programs. None has passed a trial.`;
    case 'replaced':
      return `${mainFile} failed its trial, so a later version starts from ${others[0]?.mainFile}.`;
    case 'passed-before':
      return `Chose ${mainFile}: it passed a trial in an earlier version.`;
    case 'person':
      return `You chose ${mainFile}. Later versions will start from the same file.`;
    case 'remembered':
      return `You chose ${mainFile} for an earlier version.`;
  }
}

/** Why this file starts the bot, and which other programs there are. */
export function describeChoice(mainFile: string, choice: MainChoice): string {
  const grounds = describeGrounds(mainFile, choice);
  const unnamed = choice.others.filter(({ fault }) => choice.by !== 'trial' || fault === undefined);
  if (unnamed.length === 0 || choice.by === 'replaced') return grounds;
  const label = choice.by === 'trial' ? 'Not tried' : 'Others';
  return `${grounds} ${label}: ${listed(unnamed.map((other) => other.mainFile))}.`;
}
