import { positionOf } from '../../activities/game/play';
import { useClub } from '../kit/context';
import { Miniature } from '../kit/painted';
import { Seal } from '../kit/seal';
import { Sconce, WallPaints } from '../lobby/wall-art';
import './picture.css';

/** A desktop and a phone with the player's own table. The thread between them is dotted until they are in step. */
export function DevicesPicture({ isJoined }: { isJoined: boolean }) {
  const position = positionOf(useClub().state.play);
  return (
    <div class="devices-picture" aria-hidden="true">
      <WallPaints />
      <Sconce />
      <svg class="furniture" viewBox="0 0 318 172" aria-hidden="true">
        <path class="desk" d="M0 148H318V172H0Z" />
        <path class="desk-edge" d="M0 144H318V148H0Z" />
        <path class="gilt" d="M72 139h18l3 16h9v4H60v-4h9Z" />
        <rect class="device" x={22} y={59} width={118} height={82} rx={6} />
        <rect class="device" x={246} y={71} width={48} height={88} rx={8} />
        <path class="thread" data-joined={isJoined} d="M141 103C162 79 176 103 193 113S226 141 245 115" />
      </svg>
      <div class="on-desktop">
        <Miniature position={position} />
      </div>
      <div class="on-phone">
        <Miniature position={position} />
      </div>
      <Seal wax="green" icon="lock" />
    </div>
  );
}
