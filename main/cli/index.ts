import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import { InputError } from '@shared/input-error';
import { installationAt } from '@main/files/installation';
import { describeStorageFault } from '@main/files/storage-faults';
import { DamagedLibrary } from '@main/store/damage';
import { addBackupCommands, recoveryAdvice } from './backups';
import { addBundleCommand } from './bundle';
import { addCompareCommand } from './compare';
import { addDemoCommand } from './demo';
import { addDoctorCommand } from './doctor';
import { addExportCommands } from './exports';
import { addGameCommands } from './game';
import { addGradeCommand } from './grade';
import { addMapCommands } from './map';
import { addMatchCommand } from './match';
import { say } from './output';
import { addRoomCommand } from './room';
import { Session } from './session';
import { addTournamentCommand } from './tournament';

const exitStatus = { done: 0, ourFailure: 1, badInput: 2, interrupted: 130 };

async function main(): Promise<number> {
  const session = new Session(installationAt(resolve(import.meta.dirname, '../..')));
  const program = new Command('ringside')
    .description('Run programming-game tournaments on one computer, offline.')
    .version(session.installation.version)
    .exitOverride();
  for (const add of [
    addDemoCommand,
    addDoctorCommand,
    addMatchCommand,
    addTournamentCommand,
    addRoomCommand,
    addCompareCommand,
    addGradeCommand,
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
    const storageFault = describeStorageFault(error, session.folder);
    if (storageFault) {
      say(`Paused. ${storageFault}`);
      say(
        'Every saved match is kept. A tournament, comparison or grading continues with --resume.',
      );
      return exitStatus.ourFailure;
    }
    say(`Ringside failed: ${error instanceof Error ? error.stack : String(error)}`);
    return exitStatus.ourFailure;
  } finally {
    await session.close();
  }
}

process.exitCode = await main();
