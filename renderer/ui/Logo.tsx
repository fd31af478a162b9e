/** A ring from above: the ropes, a red and a blue corner, and the canvas between them. */
export function Logo({ size }: { readonly size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 48 48" aria-hidden>
      <path d="M24 5 43 24 24 43 5 24z" fill="#10142a" stroke="#ffc43a" strokeWidth="3.5" />
      <path d="M24 15l9 9-9 9-9-9z" fill="#ffc43a" />
      <circle cx="24" cy="5" r="3.5" fill="#ffc43a" />
      <circle cx="24" cy="43" r="3.5" fill="#ffc43a" />
      <circle cx="5" cy="24" r="5" fill="#ff5a6e" />
      <circle cx="43" cy="24" r="5" fill="#56b4e9" />
    </svg>
  );
}
