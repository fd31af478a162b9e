import { valueFor } from '@shared/collections';
import type { MainFileReview } from '@shared/ipc/main-files';
import type { VersionReview, VersionStatus } from '@shared/records/entries';
import type { PlayServices } from '@main/play/play-services';
import { runtimeOfSource } from '@main/runner/languages/registry';

/** The status of every version, by id, in the order in which they should be tried. */
export async function versionStatuses({
  library,
  approvals,
}: PlayServices): Promise<Map<number, VersionStatus>> {
  const states = library.trials.states();
  const sandboxes = await approvals.describeSandboxes(states.map(({ language }) => language));
  return new Map(
    states.map(({ versionId, language, isApproved, outcome }): [number, VersionStatus] => {
      const sandbox = sandboxes.find((candidate) => candidate.language === language);
      if (!sandbox) return [versionId, 'no-runtime'];
      return [versionId, sandbox.weakness === null || isApproved ? outcome : 'unapproved'];
    }),
  );
}

/** Newest first. */
export async function reviewVersions(
  services: PlayServices,
  entryId: number,
): Promise<VersionReview[]> {
  const { entries, trials } = services.library;
  const versions = entries.versionsOf(entryId);
  const statuses = await versionStatuses(services);
  return versions.map((version) => {
    const status = valueFor(statuses, version.id);
    const fault = status === 'failed' || status === 'no-referee' ? trials.fault(version.id) : null;
    return { ...version, status, fault };
  });
}

export async function reviewMainFile(
  { library, approvals, toolchains }: PlayServices,
  versionId: number,
): Promise<MainFileReview> {
  const { entries } = library;
  const { mainFile } = entries.version(versionId);
  const choice = entries.mainChoice(versionId);
  const entry = entries.ownerOf(versionId);
  const paths = entries
    .fileSummaries(versionId)
    .map(({ path }) => path)
    .filter((path) => path === mainFile || (!entry.isHouse && runtimeOfSource(path)));
  const isStuck = choice?.by === 'none-passed' && entry.current.id === versionId;
  let needsApproval = false;
  for (const { language, fault } of isStuck ? choice.others : []) {
    if (fault === undefined && (await toolchains.find(language)))
      needsApproval ||= await approvals.isNeededFor(language);
  }
  return { mainFile, choice, paths, needsApproval };
}
