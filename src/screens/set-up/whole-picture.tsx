import { doubtsOf } from '../../activities/set-up/checking';
import { isAt } from '../../activities/set-up/set-up';
import { overlayOf } from '../../app/stack';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { CutOut } from './cut-out';
import { TitleBar } from './title-bar';

/** The screenshot that the cards were read from, with a ring round any card that is being asked about. */
export function WholePicture() {
  const setUp = overlayOf(useClub().state);
  if (setUp?.kind !== 'set-up' || !setUp.source) return null;
  const { shot } = setUp.source;
  const doubt = isAt(setUp, 'checking') ? doubtsOf(setUp)[0] : undefined;
  return (
    <div class="whole set-up-start">
      <TitleBar title={say('set-up-whole-picture')} />
      <div class="body whole-screenshot" tabIndex={-1}>
        <CutOut
          shot={shot}
          shown={shot.area}
          ringed={doubt?.kind === 'spot' ? doubt.spot.area : undefined}
          width={700}
        />
      </div>
    </div>
  );
}
