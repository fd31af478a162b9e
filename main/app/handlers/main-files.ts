import type { PendingImport } from '@main/features/entries/pending-import';
import { withMainFile } from '@main/features/entries/examine-files';
import { redoWithMainFile } from '@main/features/grading/redo';
import { chooseByTrial, settleMainFile } from '@main/features/trials/choose-main-file';
import { Trials } from '@main/features/trials/play-trial';
import { reviewMainFile } from '@main/features/trials/statuses';
import type { Job } from '@main/play/jobs';
import type { Services } from '@main/services';
import type { Handlers } from '../ipc';

export function mainFileHandlers(services: Services, pending: PendingImport) {
  const { library, jobs } = services;
  const { entries } = library;
  const withTrials = <Result>(id: string, work: (trials: Trials, job: Job) => Promise<Result>) =>
    jobs.run({ kind: 'program-trial', id }, (job) => work(new Trials(services), job));

  return {
    reviewMainFile: ({ versionId }) => reviewMainFile(services, versionId),
    chooseMainFile({ versionId, mainFile }) {
      const entry = entries.ownerOf(versionId);
      const source = withMainFile(entries.source(versionId), entry.name, mainFile);
      const { id } = entries.saveAsCurrent(entry.id, source).version;
      jobs.announceChanged('entries');
      return id;
    },
    async chooseGradedMainFile({ id, groupId, mainFile }) {
      await redoWithMainFile(library, id, groupId, mainFile);
      jobs.announceChanged('entries', 'tournaments', 'gradings');
    },
    async approveOtherPrograms({ versionId }) {
      const known = { isApproved: true, fault: library.trials.fault(versionId) ?? undefined };
      const id = await withTrials(`version ${versionId}`, (trials, job) =>
        settleMainFile(services, trials, versionId, job, known),
      );
      jobs.announceChanged('entries');
      return id;
    },
    tryPrograms({ game: gameId, selection }) {
      const game = library.games.get(gameId);
      const name = selection.name.trim().normalize();
      const author = selection.author.trim().normalize();
      const current = entries.find({ game: game.id, name, author })?.current;
      return pending.decide(selection, {
        recall: (source) => entries.withEarlierChoice(source, current),
        byTrial: (source, signal) =>
          withTrials('preview', (trials, job) =>
            chooseByTrial(
              services,
              trials,
              { game, name, source },
              {
                ...job,
                signal: AbortSignal.any([job.signal, signal]),
              },
            ),
          ),
      });
    },
  } satisfies Partial<Handlers>;
}
