import { useEffect } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import { gamesInHand } from '../../app/state';
import type { Circle } from '../../contract/circles';
import { codeLink } from '../../links/link';
import { begunEvening } from '../../record/attempt';
import { newTable } from '../../tables/request';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useToday } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Icon, Send, Tabs } from '../kit/parts';
import { Way } from '../kit/way';
import { EveningPage, useOwnEvening } from './evening';
import { circleName } from './hooks';
import { MonthPage } from './month';

const TABS = ['tonight', 'month'] as const;

/** A lost connection mends itself, and is told as quietly as the rest. */
function Notice({ standing }: Circle) {
  if (standing === 'working' || standing === 'synced') return null;
  return <p class="notice">{say(`circle-standing-${standing}`)}</p>;
}

function CircleActions({ circle, date, today }: { circle: Circle; date: string; today: string }) {
  const hasPlayed = !!useOwnEvening(date);
  const isBegun = !!begunEvening(gamesInHand(useClub().state), date);
  if (circle.standing === 'closed')
    return (
      <Send class="action brass" command={openScreen({ name: 'join-circle' })}>
        {say('circle-have-invitation')}
      </Send>
    );
  return (
    <>
      {!hasPlayed && (
        <Send class="action brass" command={askFor(newTable({ by: 'evening', date }))}>
          <Icon name="play" />
          {say(isBegun ? 'control-resume' : date === today ? 'circle-play' : 'control-table-only')}
        </Send>
      )}
      <Send
        class={hasPlayed ? 'action brass' : 'action with-icon'}
        data-invite={codeLink('circle', circle.code)}
        command={openScreen({ name: 'invite', id: circle.id })}
      >
        <Icon name="user-plus" />
        {say('circle-invite')}
      </Send>
    </>
  );
}

export function CircleSheet({ circle, opensOn = '' }: { circle: Circle; opensOn?: string }) {
  const { circles } = useClub();
  const { id, members, passedOver } = circle;
  const today = useToday();
  const [tab, setTab] = useMemory<(typeof TABS)[number]>('tab', 'tonight');
  const [earlier, setEarlier] = useMemory('earlier', opensOn);
  const date = tab === 'tonight' && earlier >= circle.since && earlier < today ? earlier : today;
  useEffect(() => void circles?.see(id), [circles, id]);
  const lead = (
    <Send
      class="close back"
      aria-label={say('friends')}
      command={openScreen({ name: 'friends', isList: true })}
    >
      <Icon name="chevron-left" />
    </Send>
  );
  return (
    <Paper
      title={circleName(circle)}
      lead={lead}
      tabs={
        <Tabs names={TABS} chosen={tab} labelOf={(name) => say(`circle-tab-${name}`)} onChoose={setTab} />
      }
      page={tab}
      actions={<CircleActions circle={circle} date={date} today={today} />}
    >
      <div class="circle-page">
        <Notice {...circle} />
        {tab === 'tonight' ? (
          <EveningPage
            circle={circle}
            date={date}
            today={today}
            onTurn={(to) => setEarlier(to < today ? to : '')}
          />
        ) : (
          <MonthPage circle={circle} today={today} />
        )}
        <p class="note small">{say('match-trust')}</p>
        {passedOver > 0 && <p class="note small">{say('circle-passed-over', { count: passedOver })}</p>}
        {members.length > 1 && circle.standing !== 'closed' && (
          <Way icon="send" label={say('circle-challenge')} command={openScreen({ name: 'new-challenge' })} />
        )}
        <Way
          icon="settings"
          label={say('circle-settings')}
          command={openScreen({ name: 'circle-settings', id })}
        />
      </div>
    </Paper>
  );
}
