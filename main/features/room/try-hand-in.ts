import type { TrialFault } from '@shared/records/entries';
import { chooseByTrial } from '@main/features/trials/choose-main-file';
import { Trials } from '@main/features/trials/play-trial';
import type { BotSource } from '@main/files/bot-source';
import { languageName } from '@main/runner/languages/registry';
import type { NamedHandIn, StoredHandIn } from '@main/store/room-member-store';
import type { Night } from './night';
import { hiderOfPaths } from './private-paths';

type Verdict = Pick<StoredHandIn, 'stage' | 'problem' | 'fix'> & Partial<StoredHandIn>;

/** Plays a hand-in's trial. The function that it returns saves what the library learnt by it. */
export async function tryHandIn(night: Night, handIn: NamedHandIn): Promise<() => Verdict> {
  const { services, job, game, record } = night;
  const { library, toolchains, approvals } = services;
  const { versionId, language, name } = handIn;
  if (!(await toolchains.find(language))) {
    const problem = `The room’s computer cannot run ${languageName(language)}.`;
    const fix = 'Use one of the languages that the room’s page lists, or ask the organiser.';
    return () => ({ stage: 'failed', problem, fix });
  }
  const [objection] = await approvals.objections([library.entries.version(versionId)]);
  if (objection) return () => ({ stage: 'needs-approval', problem: null, fix: null });

  const source = library.entries.source(versionId);
  const isApproved = library.trials.unapprovedAmong([versionId]).size === 0;
  const trials = new Trials(services, record.timeLimitMs);
  const fault = await trials.ofVersion(versionId, job);
  const contest = { game, name, source, fault, isApproved };
  const chosen = await chooseByTrial(services, trials, contest, job);
  const hidePaths = await hiderOfPaths(services, [language]);

  return () => {
    library.trials.save(versionId, fault);
    if (chosen.mainFile !== source.mainFile) return passedAs(chosen);
    if (chosen.choice) library.entries.setMainChoice(versionId, chosen.choice);
    return fault ? failed(fault) : { stage: 'ready', problem: null, fix: null };
  };

  /** Another of its programs passed, and that is another version in the library. */
  function passedAs(winner: BotSource): Verdict {
    const id = library.entries.append(library.entries.version(versionId).entryId, winner);
    library.trials.save(id, null);
    if (isApproved) library.trials.approve([id]);
    return { versionId: id, stage: 'ready', problem: null, fix: null };
  }

  function failed({ reason, output, fix }: TrialFault): Verdict {
    return { stage: 'failed', problem: hidePaths(`${reason}\n${output}`.trim()), fix };
  }
}
