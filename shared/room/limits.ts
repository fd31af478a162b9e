import { megabyte } from '../limits';

export const roomLimits = {
  people: 500,
  /** In characters. */
  nameLength: 40,
  announcementLength: 500,
  /** As it is sent. Once unpacked, an entry's usual limits hold. */
  handInBytes: 5 * megabyte,
  /** For each person. */
  handInsPerMinute: 12,
  /** For each address. */
  wrongCodesPerMinute: 10,
  /** The ladder rests once every version has this many. */
  ladderMatches: 50,
  /** In one answer. */
  listedMatches: 200,
} as const;
