import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import { InputError } from '@shared/input-error';
import { installationAt } from '@main/files/installation';
import { storageFaultOf } from '@main/files/storage-faults';
import { DamagedLibrary } from '@main/store/damage';
import { addBackupCommands, recoveryAdvice } from './backups';
import { addBundleCommand } from './bundle';
import { addCompareCommand } from './compare';
import { addDemoCommand } from './demo';
import { addDoctorCommand } from './doctor';
import { addEntryCommand } from './entry';
import { addExportCommands } from './exports';
import { describeFailure } from './failures';
import { addGameCommands } from './game';
import { addGradeCommand } from './grade';
import { addLadderCommand } from './ladder';
import { addListCommand } from './list';
import { addMapCommands } from './map';
import { addMatchCommand } from './match';
import { say } from './output';
import { addRoomCommand } from './room';
import { addSeasonCommand } from './season';
import { Session } from './session';
import { addTournamentCommand } from './tournament';

const exitStatus = { done: 0, ourFailure: 1, badInput: 2, interrupted: 130 };

async function main(): Promise<number> {
  const session = new Session(installationAt(resolve(import.meta.dirname, '../..')));
  const program = new Command('ringside')
    .description('Run programming-game tournaments on one computer, offline.')
    .version(session.installation.version)
    .configureOutput({ writeErr: (text) => say(text.replace(/\n$/, '')) })
    .exitOverride();
  for (const add of [
    addDemoCommand,
    addDoctorCommand,
    addMatchCommand,
    addTournamentCommand,
    addRoomCommand,
    addSeasonCommand,
    addCompareCommand,
    addLadderCommand,
    addGradeCommand,
    addListCommand,
    addEntryCommand,
    addExportCommands,
    addGameCommands,
    addMapCommands,
    addBundleCommand,
    addBackupCommands,
  ]) {
    add(program, session);
  }

  try {
    await program.parseAsync(process.argv, { from: 'node' });
    return exitStatus.done;
  } catch (error) {
    if (session.signal.aborted) return exitStatus.interrupted;
    if (error instanceof CommanderError) return error.exitCode && exitStatus.badInput;
    if (error instanceof InputError) {
      say(error.message);
      return exitStatus.badInput;
    }
    if (error instanceof DamagedLibrary) {
      say(`${error.message}\n${recoveryAdvice(session.folder)}`);
      return exitStatus.badInput;
    }
    const failure = describeFailure(error, session.folder);
    if (storageFaultOf(error, session.folder) === null) say(failure);
    else if (session.resumeCommand === null)
      say(`${failure}\nThen run the command again. All that was saved before is kept.`);
    else
      say(`Paused. ${failure}\nEvery saved match is kept. To continue: ${session.resumeCommand}`);
    return exitStatus.ourFailure;
  } finally {
    await session.close();
  }
}

process.exitCode = await main();
