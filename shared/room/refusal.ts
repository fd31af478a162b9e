import { InputError } from '../input-error';

export type RefusalKind =
  | 'wrong-code'
  | 'bad-name'
  | 'name-taken'
  | 'full'
  | 'frozen'
  | 'too-large'
  | 'no-source'
  /** Also for what exists, but is not this person's to see. */
  | 'not-found'
  /** It may be possible later, as when a practice match is still under way. */
  | 'not-now';

/** The only kind of error whose message is fit for an entrant. Any other may name a path. */
export class RoomRefusal extends InputError {
  constructor(
    readonly kind: RefusalKind,
    message: string,
  ) {
    super(message);
  }
}
