import { z } from 'zod';
import { listed } from '../words';

/** What platforms call someone, such as `canvas:40219` or `github:sone42`. */
const aliasesSchema = z.array(z.string().min(1)).readonly();

/** What a learning platform's export says of a submission, besides its author's name. */
export const handInSchema = z.object({
  /** As it is shown: "Moodle". */
  platform: z.string(),
  /** The author's, who may be a team. */
  aliases: aliasesSchema,
  /** A team's, where the export names them. */
  members: z.array(z.object({ name: z.string(), aliases: aliasesSchema })).readonly(),
  /** Each attempt's time or file, in the platform's words. The first plays, and the rest do not. */
  attempts: z.array(z.string()).readonly(),
  /** The export has no name for the author, who is empty or a number until someone is asked. */
  isNameMissing: z.boolean(),
});

export type HandIn = z.infer<typeof handInSchema>;

/** Whose it is and which attempt plays, where there is more to say than the author's name. */
export function notesOn({ members, attempts: [played, ...others] }: HandIn): string[] {
  return [
    members.length > 0 &&
      `Team ${members.length > 1 ? 'members' : 'member'}: ${listed(members.map(({ name }) => name))}.`,
    others.length > 0 && `This attempt plays: ${played}. Not played: ${others.join('; ')}.`,
  ].filter((note) => note !== false);
}

export function missingName({ platform }: HandIn): string {
  return `The ${platform} export does not say who handed this in.`;
}
