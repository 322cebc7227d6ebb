// The pictures on the lobby's wall. Their colours are in wall.css.

import type { ComponentChildren } from 'preact';
import { suitPath } from '../../art/signs';
import { cardOf, JACK, RANK_LETTERS } from '../../engine/card';
import { useClub } from '../kit/context';
import './wall.css';

const ARCH = 'M20 232V112a100 100 0 0 1 200 0V232Z';
const STAR = 'M0-10Q0 0 10 0Q0 0 0 10Q0 0-10 0Q0 0 0-10Z';
const HEARTS = 2;
const SPADES = 3;

/** The gradients that the pictures share. */
export function WallPaints() {
  const paints = [
    ['wall-brass', '--brass-light', '--brass-dark'],
    ['wall-wood', '--wood-light', '--wood-dark'],
    ['wall-sky', '--sky', '--dusk'],
    ['wall-shade', '--wall-text', '--lamplight'],
  ];
  return (
    <svg class="unseen" aria-hidden="true">
      {paints.map(([id, ...roles]) => (
        <linearGradient key={id} id={id} x2={0} y2={1}>
          {roles.map((role, offset) => (
            <stop key={role} offset={offset} style={{ stopColor: `var(${role})` }} />
          ))}
        </linearGradient>
      ))}
      <clipPath id="wall-arch">
        <path d={ARCH} />
      </clipPath>
      <pattern id="wall-stitch" width={5} height={5} patternUnits="userSpaceOnUse">
        <path class="stitch" d="M0.5 4.5L4.5 0.5" />
      </pattern>
      <pattern id="wall-lattice" width={9} height={12} patternUnits="userSpaceOnUse">
        <path class="lattice" d="M0 0L9 12M9 0L0 12" />
      </pattern>
    </svg>
  );
}

function Arch({ ground, children }: { ground: string; children: ComponentChildren }) {
  return (
    <svg class="arch" viewBox="0 0 240 246" aria-hidden="true">
      <path class="arch-frame" d={ARCH} />
      <g clip-path="url(#wall-arch)">
        <path class={ground} d={ARCH} />
        {children}
        <path class="arch-shade" d={ARCH} />
      </g>
      <path class="arch-brass" d={ARCH} />
      <rect class="ledge" y={232} width={240} height={12} rx={2} />
    </svg>
  );
}

const stars = (places: readonly number[][]) =>
  places.map(([x, y, scale]) => (
    <path key={x} class="star" d={STAR} transform={`translate(${x} ${y}) scale(${scale})`} />
  ));

export function EveningArch() {
  const lit = [
    [32, 204],
    [44, 214],
    [66, 196],
    [96, 212],
    [108, 212],
    [140, 200],
    [152, 216],
    [186, 206],
    [200, 218],
  ];
  return (
    <Arch ground="sky">
      {stars([
        [68, 82, 0.9],
        [96, 46, 0.55],
        [44, 112, 0.3],
        [140, 34, 0.3],
        [198, 118, 0.35],
        [104, 104, 0.25],
        [150, 142, 0.25],
      ])}
      <path class="moon" d="M166 58a26 26 0 1 1-30 36a22 22 0 0 0 30-36Z" />
      <path
        class="far-roofs"
        d="M20 178l12-10 12 10v-6h14v-28l7-12 7 12v32l14-12 16 12v-8h20l12-12 12 12v8h10v-22h8v14l16-10 16 12h8v-10h16v80H20Z"
      />
      <path
        class="roofs"
        d="M20 198l18-14 18 14v-8l16-14 16 14v14h8v-16h7v12l14-8 12-8 18-8 20 16v10l12-8 14-2v-12h7v14l20 12v40H20Z"
      />
      {lit.map(([x, y]) => (
        <rect key={x} class="lit" x={x} y={y} width={5} height={7} />
      ))}
      <path class="mullions" d="M120 12V232M20 128H220" />
    </Arch>
  );
}

function Spool({ x, y, height }: { x: number; y: number; height: number }) {
  return (
    <g transform={`translate(${x} ${y - height})`}>
      <rect class="wound" x={-10} width={20} height={height} />
      <path class="spool" d={`M-14 0h28v4h-28ZM-14 ${height - 4}h28v4h-28Z`} />
    </g>
  );
}

/** The spade is stitched from its tip as the Tour advances. */
export function TourArch({ share }: { share: number }) {
  const spade = { d: suitPath(SPADES), transform: 'translate(120 130) scale(0.118 0.104)' };
  return (
    <Arch ground="red-niche">
      <path class="cord" d="M120 12V44" />
      <rect class="gilt" x={110} y={40} width={20} height={14} rx={3} />
      <circle class="hoop" cx={120} cy={132} r={76} />
      <circle class="hoop-rim" cx={120} cy={132} r={80} />
      <circle class="running-stitch" cx={120} cy={132} r={64} />
      <clipPath id="wall-spade">
        <path {...spade} />
      </clipPath>
      <g clip-path="url(#wall-spade)">
        <rect class="sewn faint" x={60} y={76} width={120} height={110} />
        <rect class="sewn" x={60} y={76} width={120} height={20 + 90 * share} />
      </g>
      <path class="needle" d="M140 150L170 114" />
      <path class="thread" d="M140 150C196 140 206 182 176 194S160 222 186 216" />
      <Spool x={188} y={232} height={32} />
      {stars([
        [200, 176, 0.5],
        [154, 218, 0.55],
      ])}
    </Arch>
  );
}

export function PuzzlesArch() {
  const queen = useClub().courts.get(cardOf(JACK + 1, HEARTS));
  return (
    <Arch ground="blue-niche">
      {[-22, 22].map((turn) => (
        <g key={turn} transform={`translate(120 262) rotate(${turn})`}>
          <rect class="card-back" x={-42} y={-160} width={84} height={120} rx={6} />
          <rect class="card-lattice" x={-36} y={-154} width={72} height={108} rx={3} />
        </g>
      ))}
      <rect class="card-face" x={76} y={66} width={88} height={128} rx={6} />
      <text class="card-rank" x={84} y={86}>
        {RANK_LETTERS[JACK]}
      </text>
      <path class="card-rank" d={suitPath(HEARTS)} transform="translate(150 79) scale(0.016)" />
      <image
        class="court"
        href={queen?.src}
        x={85}
        y={93}
        width={70}
        height={94}
        preserveAspectRatio="none"
      />
      <g class="key" transform="translate(78 212) rotate(-5)">
        <path d="M0 0H110M92 0V13M104 0V11M16-5V5M22-4V4" />
        {[
          [-17, 0],
          [-7, -9],
          [-7, 9],
        ].map(([x, y]) => (
          <circle key={y} cx={x} cy={y} r={6.5} />
        ))}
      </g>
    </Arch>
  );
}

export function Sconce() {
  return (
    <svg class="sconce" viewBox="0 0 50 120" aria-hidden="true">
      <rect class="gilt" x={19} y={66} width={12} height={46} rx={6} />
      <path class="gilt" d="M23 40h4v30h-4ZM17 56h16l-4 8h-8Z" />
      <path class="lampshade" d="M12 4h26l10 38H2Z" />
      <path class="pleats" d="M17 4L11 42M22 4L20 42M28 4L30 42M33 4L39 42" />
    </svg>
  );
}
