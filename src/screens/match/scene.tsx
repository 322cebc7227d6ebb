// The parts of the screen that tells how a match came out.

import type { ComponentChildren } from 'preact';
import { BACK, openScreen } from '../../activities/activity';
import type { Judgement } from '../../book/judging';
import type { Rivalry } from '../../book/rivalries';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { waxOf } from '../friends/friend-seal';
import { type ShownSide, sideName, timeOrGaveUp } from '../friends/results';
import { skipAhead } from '../kit/animations';
import { Icon, Send } from '../kit/parts';
import { Seal } from '../kit/seal';
import './match.css';

export function MatchScene({
  heading,
  actions,
  children,
}: {
  heading: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="whole match" onPointerDown={skipAhead}>
      <header>
        <Send aria-label={say('friends')} command={openScreen({ name: 'friends', isList: true })}>
          <Icon name="users" />
          <span>{say('friends')}</span>
        </Send>
        <p class="eyebrow">{heading}</p>
        <Send aria-label={say('close')} command={BACK}>
          <Icon name="x" />
          <span>{say('close')}</span>
        </Send>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="body" tabIndex={0}>
        <div class="match-parts">{children}</div>
      </div>
      <div class="ways-on">{actions}</div>
    </div>
  );
}

export function Plaque({ table, title, margin }: { table?: string; title: string; margin?: string }) {
  return (
    <div class="plaque">
      <p class="eyebrow">{table}</p>
      <h2 id="sheet-title">{title}</h2>
      <p class="margin">{margin}</p>
    </div>
  );
}

export function ResultCards({ sides, winner }: { sides: readonly ShownSide[]; winner: Judgement['winner'] }) {
  const winning = { first: 0, second: 1, neither: undefined }[winner];
  return (
    <div class="result-cards">
      {sides.map((side, place) => (
        <section
          key={place}
          data-outcome={side.game.outcome}
          data-beaten={winning === 1 - place || undefined}
        >
          {winning === place && <Seal wax="red" icon="crown" />}
          <h3>
            <bdi>{sideName(side)}</bdi>
          </h3>
          <b>{timeOrGaveUp(side.game)}</b>{' '}
          <span>{say(side.game.outcome === 'won' ? 'count-moves' : 'match-after-moves', side.game)}</span>{' '}
          <small>{say(`help-${side.game.help}`)}</small>
        </section>
      ))}
    </div>
  );
}

const HOLES = 15;

/** The pegs show the fifteen that the leader is in. `winner` has the newest one. */
export function PegBoard({ rivalry, winner }: { rivalry: Rivalry; winner?: Judgement['winner'] }) {
  const { wins, losses } = rivalry;
  const name = friendName(rivalry);
  const before = Math.floor(Math.max(wins - 1, losses - 1, 0) / HOLES) * HOLES;
  const pegs = (count: number, hasNewest: boolean) =>
    Array.from({ length: HOLES }, (_, hole) => {
      const number = before + hole + 1;
      return (
        <i key={hole} data-peg={number > count ? undefined : hasNewest && number === count ? 'new' : 'old'} />
      );
    });
  return (
    <div class="peg-board" data-score={`${wins}-${losses}`}>
      <p>{say('match-score', { wins, losses, name })}</p>
      <div aria-hidden="true">
        <span>{say('rival-you')}</span>
        <span class="pegs">{pegs(wins, winner === 'first')}</span>
        <span>{name}</span>
        <span class="pegs" data-wax={waxOf(rivalry)}>
          {pegs(losses, winner === 'second')}
        </span>
      </div>
    </div>
  );
}
