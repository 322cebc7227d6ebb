import { useEffect } from 'preact/hooks';
import { openScreen } from '../../activities/activity';
import { emptySetUp } from '../../activities/set-up/entering';
import type { Command } from '../../app/command';
import { gamesInHand } from '../../app/state';
import type { IconName } from '../../contract/icon';
import { deal } from '../../engine/deal';
import { isOnLadder } from '../../record/attempt';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Miniature } from '../kit/painted';
import { Icon, Send } from '../kit/parts';
import { ChoosePicture, publicStanding, ReaderNews, useReader } from './reader';
import { TitleBar } from './title-bar';
import '../kit/club-buttons.css';
import './start.css';

const SAMPLE = deal(24_618);

/** A phone with another game on it, and the thread from there to the club's table. */
function StartPicture() {
  return (
    <div class="start-picture" aria-hidden="true">
      <div class="other-phone">
        <Miniature position={SAMPLE} />
      </div>
      <div class="club-table">
        <Miniature position={SAMPLE} />
      </div>
      <svg viewBox="0 0 350 260" aria-hidden="true">
        <path d="M88 104C140 92 186 62 178 34S136 24 152 46S240 10 262 86" />
        <circle cx={88} cy={104} r={3} />
        <circle cx={262} cy={86} r={4} />
      </svg>
    </div>
  );
}

function WayIn({ icon, label, command }: { icon: IconName; label: string; command: Command }) {
  return (
    <Send class="on-felt way-in" command={command}>
      <Icon name={icon} />
      <span>{label}</span>
      <Icon name="chevron-right" />
    </Send>
  );
}

/** The three ways to bring a position from another program. */
export function SetUpStart() {
  const { state, takeSharedScreenshot, lastSetUp } = useClub();
  const reader = useReader(true);
  useEffect(() => {
    // A browser that denies storage denies its caches too.
    takeSharedScreenshot().then(
      (picture) => picture && reader.read(picture),
      () => undefined,
    );
  }, []);
  const isClimbing = gamesInHand(state).some((game) => isOnLadder(game) && game.help.length === 0);
  const work = lastSetUp();
  return (
    <div class="whole set-up-start" data-reading={publicStanding(reader)}>
      <TitleBar title={say('set-up')} />
      <div class="body" tabIndex={-1}>
        <StartPicture />
        <div class="ways-in">
          <h3>{say('set-up-headline')}</h3>
          <p>{say('set-up-promise')}</p>
          {isClimbing && <p class="reader-news">{say('set-up-ends-run')}</p>}
          <ChoosePicture reader={reader} look="brass">
            <Icon name="image" />
            {say('screenshot-choose')}
          </ChoosePicture>
          <p class="stays-here">
            <Icon name="lock" />
            {say('screenshot-private')}
            <span>{say('sentence-gap') + say('screenshot-paste')}</span>
          </p>
          <ReaderNews reader={reader} />
          <p class="or">{say('set-up-or')}</p>
          {work && (
            <WayIn
              icon="redo-2"
              label={say('set-up-resume')}
              command={{ type: 'open-activity', overlay: work }}
            />
          )}
          <WayIn
            icon="pointer"
            label={say(work ? 'set-up-afresh' : 'set-up-by-hand')}
            command={{ type: 'open-activity', overlay: emptySetUp() }}
          />
          <WayIn icon="clipboard-paste" label={say('set-up-paste')} command={openScreen({ name: 'paste' })} />
          <Send class="aside" command={openScreen({ name: 'screenshot-help' })}>
            {say('screenshot-help')}
          </Send>
        </div>
      </div>
    </div>
  );
}

const SYSTEMS = ['iphone', 'android', 'windows', 'mac'] as const;

export function ScreenshotHelpSheet() {
  return (
    <Paper title={say('screenshot-help')}>
      <p>{say('screenshot-help-whole')}</p>
      {SYSTEMS.map((system) => (
        <p key={system}>{say(`screenshot-help-${system}`)}</p>
      ))}
      <p class="note">{say('screenshot-help-ways')}</p>
    </Paper>
  );
}
