import { z } from 'zod';
import type { Obstacle } from '../records/entries';
import { idSchema } from '../records/id';
import type { TournamentRecord } from '../records/tournaments';
import type { Story } from '../story/story';
import type { Consequences } from '../tournament/edits/consequences';
import { editRequestSchema } from '../tournament/edits/edit';
import type { TournamentDetail, TournamentTail } from '../tournament/followed-tournament';
import { byId, nothing, takes } from './operation';
import { tournamentRequestSchema } from './requests';

/** An edit to make, or the id of one to undo. */
const editOrUndoSchema = z.union([
  z.object({ edit: editRequestSchema, note: z.string().trim().max(500) }),
  z.object({ undo: idSchema }),
]);

/** The part of a tournament to play. What it leaves out stays due. */
const runScopeSchema = z.union([
  z.object({ round: z.string() }),
  z.object({ tie: z.string(), fixture: z.int().positive().optional() }),
]);

export type EditOrUndo = z.infer<typeof editOrUndoSchema>;
export type RunScope = z.infer<typeof runScopeSchema>;

export interface EditPreview extends Consequences {
  readonly summary: string;
}

export const tournamentOperations = {
  /** Rejects a request that nobody could play. Otherwise lists what keeps some entrants out. */
  checkTournament: takes(tournamentRequestSchema).gives<Obstacle[]>(),
  createTournament: takes(tournamentRequestSchema).gives<number>(),
  createDemoNight: takes(nothing).gives<number>(),
  /** Newest first. */
  listTournaments: takes(nothing).gives<TournamentRecord[]>(),
  getTournament: takes(byId).gives<TournamentDetail>(),
  /** `knownEntries` is the length of the log so far, or null to be sent the plan too. */
  getTournamentTail: takes(
    byId.extend({ knownEntries: z.int().min(0).nullable() }),
  ).gives<TournamentTail>(),
  /** Empty until it is finished. */
  getStory: takes(byId).gives<Story>(),
  /** Starts or resumes it. Answers when it is finished or paused. */
  runTournament: takes(byId.extend({ scope: runScopeSchema.optional() })).gives<void>(),
  renameTournament: takes(byId.extend({ name: tournamentRequestSchema.shape.name })).gives<void>(),
  archiveTournament: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  /** The ids of the tournaments whose shows are hiding results, the latest last. */
  listShowsUnderWay: takes(nothing).gives<number[]>(),
  /** Stops hiding the results that its show has not revealed, until the show is opened again. */
  revealResults: takes(byId).gives<void>(),
  previewEdit: takes(byId.extend({ step: editOrUndoSchema })).gives<EditPreview>(),
  /**
   * For a tournament that is not running, or whose show is under way: that one is stopped for the
   * edit, and plays on after it. Refuses to void a visible match whose id is not listed.
   */
  editTournament: takes(
    byId.extend({ step: editOrUndoSchema, acceptedVoids: z.array(idSchema) }),
  ).gives<void>(),
};
