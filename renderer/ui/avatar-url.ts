import { avatarSvg } from '@shared/avatars/avatar-svg';

/** An entry's robot face, for an `img` or a canvas. */
export function avatarUrl(author: string, name: string): string {
  return `data:image/svg+xml,${encodeURIComponent(avatarSvg(author, name))}`;
}
