import { z } from 'zod';
import { type Language, languages } from '../languages';
import type { BalanceReport } from '../maps/balance';
import type { Replay } from '../replay/replay';
import type { Rating } from '../stats/ratings';
import type { Clip } from '../show/reel';
import { backupOperations } from './backups';
import { positionSchema, type Reproduction, type SecondOpinion } from './debugging';
import { desktopOperations } from './desktop';
import { exportContentSchema, type TournamentImport } from './exports';
import { gradingOperations } from './grading';
import {
  confirmedSubmissionSchema,
  type ProposedSubmission,
  type Reading,
  selectionSchema,
} from './import';
import { labOperations } from './lab';
import { balanceCheckSchema, testPlaySchema } from './map-judging';
import {
  mapDraftIdSchema,
  type MapDraftRecord,
  mapDraftSchema,
  mapExportSchema,
  mapNameSchema,
  mapSaveSchema,
} from './maps';
import { matchFilterSchema } from './match-filter';
import { takes } from './operation';
import type {
  Activity,
  EntryRecord,
  ImportReport,
  MapRecord,
  MatchRecord,
  Obstacle,
  RuntimeRecord,
  TournamentDetail,
  TournamentRecord,
  TournamentTail,
  VersionRecord,
} from './records';
import {
  botLimitsSchema,
  type BotLimits,
  idSchema,
  type MatchRequest,
  matchRequestSchema,
  tournamentRequestSchema,
} from './requests';
import type { FileSummary, FileText, SandboxRecord, VersionReview, VersionStatus } from './review';
import { replaySecondsSchema, showCommandSchema, type ShowView } from './show';
import { type ChangePreview, changeSchema, runScopeSchema } from './tournament-edits';

const nothing = z.undefined();
const byId = z.object({ id: idSchema });
const byVersion = z.object({ versionId: idSchema });
const byVersions = z.object({ versionIds: z.array(idSchema) });
const byGame = z.object({ game: z.string() });
const paths = z.array(z.string().min(1));
const language = z.enum(languages);

/** Everything that the window can ask of the main process. */
export const operations = {
  /** Opens the system's file picker. Empty when it is dismissed. */
  pickPaths: takes(
    z.object({
      kind: z.enum([
        'bots',
        'bot-folders',
        'source-file',
        'source-folder',
        'maps',
        'tournaments',

        'grading-file',
        'grading-folder',
        'grading-class-list',
        'replays',
        'program',
      ]),
    }),
  ).gives<string[]>(),
  about: takes(nothing).gives<{ version: string; dataFolder: string; cores: number }>(),
  activity: takes(nothing).gives<Activity>(),

  /** In order of submission, archived ones included. */
  listEntries: takes(nothing).gives<EntryRecord[]>(),
  addHouseBots: takes(byGame).gives<EntryRecord[]>(),
  archiveEntry: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  listStarters: takes(byGame).gives<Language[]>(),
  /** Asks where to save a starter bot. Null when that is dismissed. */
  saveStarter: takes(byGame.extend({ language })).gives<string | null>(),

  /** By version id. */
  listStatuses: takes(nothing).gives<Record<number, VersionStatus>>(),
  /** An entry's versions, newest first. */
  listVersions: takes(byId).gives<VersionReview[]>(),
  getVersion: takes(byVersion).gives<VersionRecord>(),
  listFiles: takes(byVersion).gives<FileSummary[]>(),
  readFile: takes(byVersion.extend({ path: z.string() })).gives<FileText>(),
  retryTrial: takes(byVersion).gives<void>(),
  checkVersions: takes(byVersions).gives<Obstacle[]>(),
  /** Lets them be built and run without a sandbox. */
  approveVersions: takes(byVersions).gives<void>(),
  /** Leaves out the languages that are not installed. */
  listSandboxes: takes(z.object({ languages: z.array(language) })).gives<SandboxRecord[]>(),
  getBotLimits: takes(nothing).gives<BotLimits>(),
  setBotLimits: takes(botLimitsSchema).gives<void>(),

  /** Finds the submissions in files, folders and zips, and holds their files unsaved. */
  previewPaths: takes(z.object({ paths })).gives<ProposedSubmission[]>(),
  previewCode: takes(z.object({ code: z.string() })).gives<ProposedSubmission[]>(),
  reviewSelection: takes(selectionSchema).gives<Reading>(),
  /** Saves all or none, in the order given. */
  saveImport: takes(byGame.extend({ submissions: z.array(confirmedSubmissionSchema) })).gives<
    ImportReport['added']
  >(),
  /** Stops any reading, and lets go of the held files. */
  discardImport: takes(nothing).gives<void>(),

  /** Drafts and archived maps included. */
  listMaps: takes(nothing).gives<MapRecord[]>(),
  addMap: takes(byGame.extend({ path: z.string().min(1) })).gives<{
    map: MapRecord;
    isNew: boolean;
    warnings: string[];
  }>(),
  saveMap: takes(mapSaveSchema).gives<MapRecord>(),
  duplicateMap: takes(byId).gives<MapRecord>(),
  renameMap: takes(byId.extend({ name: mapNameSchema })).gives<MapRecord>(),
  archiveMap: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  /** Asks where to save, and answers with the path. Null when that is dismissed. */
  exportMap: takes(mapExportSchema).gives<string | null>(),
  /** The latest first. */
  listMapDrafts: takes(nothing).gives<MapDraftRecord[]>(),
  getMapDraft: takes(z.object({ id: mapDraftIdSchema })).gives<MapDraftRecord | null>(),
  putMapDraft: takes(mapDraftSchema).gives<void>(),
  discardMapDraft: takes(z.object({ id: mapDraftIdSchema })).gives<void>(),

  /** Neither saves anything. Both answer with null if `cancelJob` stopped them. */
  testPlay: takes(testPlaySchema.extend({ jobId: z.string() })).gives<Replay | null>(),
  checkBalance: takes(
    balanceCheckSchema.extend({ jobId: z.string() }),
  ).gives<BalanceReport | null>(),
  /** How many matches a balance check has played. */
  balanceProgress: takes(z.object({ jobId: z.string() })).gives<number>(),

  /** Plays and saves a match, and answers with its id, or null if `cancelJob` stopped it. */
  playMatch: takes(matchRequestSchema.extend({ jobId: z.string() })).gives<number | null>(),
  cancelJob: takes(z.object({ jobId: z.string() })).gives<void>(),
  /** Newest first, from just before the match `before`. */
  listMatches: takes(
    matchFilterSchema.extend({
      before: idSchema.nullable(),
      limit: z.int().min(1).max(500),
    }),
  ).gives<MatchRecord[]>(),
  /** From every match of the game that counts, best first. A player is an entry, in all its versions. */
  listRatings: takes(byGame).gives<Rating[]>(),
  /** In milliseconds, from the game's latest matches. Null when there are none. */
  typicalMatchTime: takes(byGame).gives<number | null>(),
  /** The replay goes as it is stored, which is far quicker to copy. The window checks it. */
  getMatch: takes(byId).gives<{ match: MatchRecord; packedReplay: Uint8Array }>(),

  /** Both ask where to save, and answer with null when that is dismissed. */
  exportReplay: takes(byId).gives<string | null>(),
  reproduce: takes(positionSchema).gives<Reproduction | null>(),
  /** Reads and checks a replay file. The library is left as it is. */
  openReplay: takes(z.object({ path: z.string().min(1) })).gives<Replay>(),
  /** Null if `cancelJob` stopped it. */
  askVersion: takes(
    positionSchema.extend({ versionId: idSchema, jobId: z.string() }),
  ).gives<SecondOpinion | null>(),
  /** What to give `playMatch` for the same match with the latest code. */
  planRematch: takes(byId).gives<MatchRequest>(),

  /** Asks where to save, and answers with the path. Null when dismissed, or stopped by `cancelJob`. */
  exportTournament: takes(byId.extend({ jobId: z.string(), content: exportContentSchema })).gives<
    string | null
  >(),
  /** Shows a file that was just exported in the system's file manager. */
  showExport: takes(z.object({ path: z.string() })).gives<void>(),
  importTournament: takes(
    z.object({ jobId: z.string(), path: z.string().min(1) }),
  ).gives<TournamentImport | null>(),
  /** From 0 to 1, or null when no such import or export is under way. */
  transferProgress: takes(z.object({ jobId: z.string() })).gives<number | null>(),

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
  /** Starts or resumes it. Answers when it is finished or paused. */
  runTournament: takes(byId.extend({ scope: runScopeSchema.optional() })).gives<void>(),
  /** Whether another process, such as the command line, is running it. */
  isRunElsewhere: takes(byId).gives<boolean>(),
  /** Answers once the matches under way have finished. */
  pauseTournament: takes(byId).gives<void>(),
  /** Drops the matches under way. */
  cancelTournament: takes(byId).gives<void>(),
  renameTournament: takes(byId.extend({ name: tournamentRequestSchema.shape.name })).gives<void>(),
  archiveTournament: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  previewChange: takes(byId.extend({ change: changeSchema })).gives<ChangePreview>(),
  /** For a tournament that is not running. Refuses to void a match whose id is not listed. */
  changeTournament: takes(
    byId.extend({ change: changeSchema, acceptedVoids: z.array(idSchema) }),
  ).gives<void>(),

  /** Opens the projector where the show left off, and plays what is left of the tournament. */
  openShow: takes(byId).gives<void>(),
  /** Reopens a show that a crash cut off. Answers with the tournament that is on the projector. */
  recoverShow: takes(nothing).gives<number | null>(),
  getShow: takes(nothing).gives<ShowView | null>(),
  /** The replay on the projector, from a step on. Null once the show has left that cue. */
  getClip: takes(z.object({ cue: z.int(), from: z.int().min(0) })).gives<Clip | null>(),
  endReplay: takes(z.object({ cue: z.int() })).gives<void>(),
  directShow: takes(z.object({ command: showCommandSchema })).gives<void>(),
  setReplaySeconds: takes(z.object({ seconds: replaySecondsSchema })).gives<void>(),

  ...backupOperations,
  ...desktopOperations,
  ...labOperations,
  ...gradingOperations,

  listRuntimes: takes(z.object({ searchAgain: z.boolean() })).gives<RuntimeRecord[]>(),
  /** Rejects a path that does not run. Null goes back to searching. */
  chooseRuntime: takes(z.object({ language, path: z.string().min(1).nullable() })).gives<void>(),
};

export type OperationName = keyof typeof operations;
export type Input<Name extends OperationName> = z.output<(typeof operations)[Name]['input']>;
export type Output<Name extends OperationName> = ReturnType<
  NonNullable<(typeof operations)[Name]['output']>
>;

/** Errors cross the bridge as values, because Electron would mangle their messages. */
export type Answer<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly message: string; readonly isInputError: boolean };

export type Topic =
  'entries' | 'maps' | 'matches' | 'tournaments' | 'runtimes' | 'trials' | 'gradings';

/** What the main process tells the window unasked. */
export type Announcement =
  | { readonly type: 'changed'; readonly topics: readonly Topic[] }
  | { readonly type: 'activity'; readonly activity: Activity }
  | { readonly type: 'show'; readonly view: ShowView | null }
  | { readonly type: 'show-problem'; readonly message: string }
  | { readonly type: 'files-opened' }
  | { readonly type: 'menu'; readonly command: MenuCommand };

export type MenuCommand =
  | 'new-tournament'
  | 'quick-match'
  | 'add-bots'
  | 'import-tournament'
  | 'open-replay'
  | 'show-tournaments'
  | 'show-entries'
  | 'show-maps'
  | 'show-matches'
  | 'show-lab'
  | 'show-settings';
