import type { ComponentChildren } from 'preact';
import { iconPaths } from '../../art/signs';
import type { IconName } from '../../contract/icon';
import './seal.css';

const EDGE = Array.from({ length: 48 }, (_, step) => {
  const angle = (step * Math.PI) / 24;
  const radius = 45 + 1.8 * Math.sin(angle * 7) + 1.2 * Math.cos(angle * 3 + 1);
  return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
}).join(' ');

export type Wax = 'red' | 'green' | 'blue' | 'plum' | 'ochre' | 'teal';

interface SealProps {
  wax: Wax;
  icon?: IconName;
  hasRibbon?: boolean;
  /** A sign of its own, in a square of 100 about the origin. */
  children?: ComponentChildren;
}

/** A seal of wax, with a sign pressed into it. */
export function Seal({ wax, icon, hasRibbon, children }: SealProps) {
  return (
    <svg class="seal" data-wax={wax} viewBox="-50 -50 100 100" aria-hidden="true">
      {hasRibbon &&
        [-1, 1].map((side) => (
          <path key={side} class="ribbon" transform={`scale(${side} 1)`} d="M4 30L12 74 20 63 33 67 22 26Z" />
        ))}
      <polygon class="edge" points={EDGE} />
      <path class="gleam" d="M-38-14A41 41 0 0 1-8-40" />
      <circle class="well" r={34} />
      <circle class="beads" r={29} />
      <g class="sign" transform="translate(-20 -20) scale(1.67)">
        {icon && iconPaths(icon).map((path) => <path key={path} d={path} />)}
      </g>
      {children}
    </svg>
  );
}
