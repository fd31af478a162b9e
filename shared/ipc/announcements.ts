import type { Activity, Topic } from '../records/jobs';
import type { Section } from './sections';
import type { ShowView } from './show';

/** What the main process tells the window unasked. */
export type Announcement =
  | { readonly type: 'changed'; readonly topics: readonly Topic[] }
  | { readonly type: 'activity'; readonly activity: Activity }
  | { readonly type: 'show'; readonly view: ShowView | null }
  | { readonly type: 'show-problem'; readonly message: string }
  | { readonly type: 'files-opened' }
  | { readonly type: 'section'; readonly section: Section }
  | { readonly type: 'menu'; readonly command: MenuCommand };

export type MenuCommand =
  | 'new-tournament'
  | 'quick-match'
  | 'add-bots'
  | 'import-tournament'
  | 'open-replay'
  | 'demo-night';
