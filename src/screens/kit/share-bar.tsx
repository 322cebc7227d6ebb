import './share-bar.css';

export function ShareBar({ count, of }: { count: number; of: number }) {
  return (
    <span class="share-bar" aria-hidden="true">
      <i style={{ width: `${Math.min((100 * count) / Math.max(of, 1), 100)}%` }} />
    </span>
  );
}
