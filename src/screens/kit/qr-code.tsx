import { say } from '../../words/say';

export function QrCode({ modules }: { modules: readonly (readonly boolean[])[] }) {
  const path = modules
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${modules.length} ${modules.length}`}
      role="img"
      aria-label={say('hand-over-code')}
    >
      <path d={path} />
    </svg>
  );
}
