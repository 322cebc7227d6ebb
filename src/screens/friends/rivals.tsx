import { useState } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import type { Command } from '../../app/command';
import { lastDecided, type Meeting, meetingAt, type Rivalry } from '../../book/rivalries';
import { dayNumber } from '../../formats/date';
import { removalOf } from '../../record/other-items';
import { dateText } from '../../words/figures';
import { locale, say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { dateOf, today } from '../kit/hooks';
import { Button, Icon, Send } from '../kit/parts';
import { FriendSeal } from './friend-seal';
import { useRivalries, useUnsent } from './hooks';
import { sendLabel } from './results';

const WEEK = 7;

function dayText(moment: number): string {
  const days = dayNumber(today()) - dayNumber(dateOf(moment));
  if (days < 0 || days >= WEEK) return dateText(dateOf(moment));
  return new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' }).format(-days, 'day');
}

function describeTurn(rivalry: Rivalry, unsent?: Meeting): string {
  const last = lastDecided(rivalry);
  if (meetingAt(rivalry, 'own')) return say('rival-your-turn');
  if (unsent) return sendLabel(unsent.match);
  if (!last || rivalry.meetings[0].turn === 'theirs')
    return say('rival-waiting', { name: friendName(rivalry) });
  return say('rival-last', { winner: last.judgement.winner, day: dayText(last.at) });
}

/** Their challenge, or a match whose link they are owed, or else the last answer. */
function commandFor(rivalry: Rivalry, unsent?: Meeting): Command {
  const waiting = meetingAt(rivalry, 'own');
  if (waiting) return askFor({ use: 'match', id: waiting.match.id });
  return openScreen({ name: 'match', id: (unsent ?? lastDecided(rivalry) ?? rivalry.meetings[0]).match.id });
}

function RivalRow({ rivalry }: { rivalry: Rivalry }) {
  const { wins, losses } = rivalry;
  const name = friendName(rivalry);
  const unsent = useUnsent()(rivalry);
  return (
    <Send class="row friend" data-score={`${wins}-${losses}`} command={commandFor(rivalry, unsent)}>
      <FriendSeal friend={rivalry} />
      <span class="who">
        <bdi>{name}</bdi>{' '}
        <small class={(meetingAt(rivalry, 'own') ?? unsent) && 'due'}>{describeTurn(rivalry, unsent)}</small>
      </span>
      <span class="unseen">{say('match-score', { wins, losses, name })}</span>
      <span class="tally" aria-hidden="true">
        <b class={wins < losses ? 'behind' : undefined}>{wins}</b>
        <b class={losses < wins ? 'behind' : undefined}>{losses}</b>
      </span>
      <Icon name="chevron-right" />
    </Send>
  );
}

export function Rivals({ rivalries }: { rivalries: readonly Rivalry[] }) {
  const hasRivals = rivalries.length > 0;
  return (
    <section class="rivals">
      <div class="heading">
        <h3>{say('rivals')}</h3>
        {hasRivals && (
          <span class="tally note" aria-hidden="true">
            <span>{say('rival-you')}</span> <span>{say('rival-them')}</span>
          </span>
        )}
      </div>
      {!hasRivals && <p>{say('rivals-none')}</p>}
      {rivalries.map((rivalry) => (
        <RivalRow key={rivalry.keys[0]} rivalry={rivalry} />
      ))}
      <Send class="brass" command={openScreen({ name: 'new-challenge' })}>
        <Icon name="send" />
        {say('challenge')}
      </Send>
      {hasRivals && (
        <Send class="remove-rival" command={openScreen({ name: 'remove-rival' })}>
          {say('rival-remove')}
        </Send>
      )}
    </section>
  );
}

/** A removal cannot be undone, so it takes a second press. */
export function RemoveRivalSheet() {
  const { dispatch } = useClub();
  const rivalries = useRivalries() ?? [];
  const [chosen, choose] = useState('');
  const remove = ({ matchIds }: Rivalry) =>
    dispatch({ type: 'other-items', otherItems: matchIds.map((id) => removalOf(id, Date.now())) });
  return (
    <Paper title={say('rival-remove')}>
      <p>{say('rival-remove-text')}</p>
      {rivalries.map((rivalry) => {
        const { wins, losses, keys } = rivalry;
        const name = friendName(rivalry);
        const isChosen = chosen === keys[0];
        return (
          <div key={keys[0]} class="row pair friend">
            <FriendSeal friend={rivalry} />
            <span class="who">
              <bdi>{name}</bdi> <small>{say('match-score', { wins, losses, name })}</small>
            </span>
            <Button
              class={isChosen ? 'minor danger' : 'minor'}
              onClick={() => (isChosen ? remove(rivalry) : choose(keys[0]))}
            >
              {say(isChosen ? 'rival-remove-confirm' : 'rival-remove-one')}
            </Button>
          </div>
        );
      })}
    </Paper>
  );
}
