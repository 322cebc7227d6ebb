import { BACK } from '../../activities/activity';
import { say } from '../../words/say';
import { Icon, Send } from '../kit/parts';

/** The bar at the top of the set-up's whole screens. */
export function TitleBar({ title }: { title: string }) {
  return (
    <header>
      <Send aria-label={say('close')} command={BACK}>
        <Icon name="arrow-left" />
      </Send>
      <h2 id="sheet-title">{title}</h2>
    </header>
  );
}
