import { memo } from 'react';
import { avatarUrl } from '../avatars/avatar-svg';

interface AvatarProps {
  readonly name: string;
  readonly author: string;
  readonly size?: number;
}

/** Hidden from screen readers, as the name is always beside it. */
export const Avatar = memo(function Avatar({ name, author, size = 32 }: AvatarProps) {
  return (
    <img
      src={avatarUrl(author, name)}
      alt=""
      width={size}
      height={size}
      draggable={false}
      style={{ display: 'block', flex: 'none' }}
    />
  );
});
