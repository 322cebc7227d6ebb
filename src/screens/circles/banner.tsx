import { Button, Icon } from '../kit/parts';

const ROOFS =
  'M0 78l12-8 12 8 14-9 14 9 12-7 12 7 14-10 14 10 12-8 12 8 14-9 14 9 12-7 14 7 14-10 12 8v-8l13-11 13 11v8l12-9 12 9v-14l14-11 14 11v6h4v-12h5v12l10-8 14 10 12-6 12 8V90H0Z';
const WINDOWS = [
  [203, 70],
  [213, 72],
  [252, 66],
  [262, 66],
  [284, 74],
  [300, 72],
];
const STARS = [
  [196, 20, 0.8],
  [222, 14, 1.4],
  [232, 40, 0.8],
  [298, 12, 0.8],
  [286, 46, 1],
];

/** A step to another day or month. Without `onClick` there is none that way. */
export interface Step {
  readonly label: string;
  readonly onClick?: () => void;
}

interface BannerProps {
  title: string;
  note: string;
  earlier: Step;
  later: Step;
}

export function EveningBanner({ title, note, earlier, later }: BannerProps) {
  const step = ({ label, onClick }: Step, icon: 'chevron-left' | 'chevron-right') => (
    <Button class="leaf" aria-label={label} aria-disabled={!onClick} onClick={onClick}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <div class="evening-banner">
      <svg viewBox="0 0 330 88" preserveAspectRatio="xMaxYMax meet" aria-hidden="true">
        {STARS.map(([x, y, radius]) => (
          <circle key={x} class="star" cx={x} cy={y} r={radius} />
        ))}
        <path class="star" d="M264 10a15 15 0 1 1-17 21a13 13 0 0 0 17-21Z" />
        <path class="roofs" d={ROOFS} />
        {/* A wide banner shows what lies left of the picture. */}
        <path class="roofs" d={ROOFS} transform="scale(-1 1)" />
        {WINDOWS.map(([x, y]) => (
          <rect key={x} class="lit" x={x} y={y} width={4} height={5} />
        ))}
      </svg>
      {step(earlier, 'chevron-left')}
      <p aria-live="polite">
        <b>{title}</b> {note}
      </p>
      {step(later, 'chevron-right')}
    </div>
  );
}
