import { z } from 'zod';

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
  /** When each attempt was made, in the platform's words. The first is the latest, and plays. */
  attempts: z.array(z.string()).readonly(),
  /** The export has no name for the author, who is empty or a number until someone is asked. */
  isNameMissing: z.boolean(),
});

export type HandIn = z.infer<typeof handInSchema>;
