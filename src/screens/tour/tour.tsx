import { useMemo, useState } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import type { Command } from '../../app/command';
import { tapestryPicture } from '../../art/tapestry';
import { historyAt } from '../../book/statistics';
import {
  FAMOUS_TABLES,
  STITCH_NAMES,
  stitchOf,
  type Tour,
  tableOfTour,
  tourDeal,
  wonIn,
} from '../../book/tour';
import { isAtStake } from '../../record/attempt';
import { LOST_DEAL } from '../../tables/evening';
import { CLASSIC_DEALS } from '../../tables/known-deals';
import { newTable } from '../../tables/request';
import { dateText, numberText } from '../../words/figures';
import { say, sentences } from '../../words/say';
import { gradeAndPar } from '../../words/table-facts';
import { describeHistory } from '../book/table-history';
import { useClub } from '../kit/context';
import { dateOf, usePars, useResults, useTour } from '../kit/hooks';
import { useMemory } from '../kit/memory';
import { Painted, PaintedBack, PaintedCard } from '../kit/painted';
import { Button, Group, Heading, Icon, Send } from '../kit/parts';
import { Seal } from '../kit/seal';
import { Milestones } from './milestones';
import '../kit/club-buttons.css';
import './tour.css';

const FEW_LOSSES = 3;
const FAMOUS_BACKS = ['house', 'claret', 'midnight', 'onyx'] as const;

const numbers = (first: number, count: number, step: number) =>
  Array.from({ length: count }, (_, index) => first + index * step);
const startOfSpan = (deal: number, span: number) => Math.floor((deal - 1) / span) * span + 1;

/** A table that is begun is gone on with, and not dealt a second time. */
function useDealCommand(): (deal: number, via?: 'tour') => Command {
  const {
    play: { game },
    aside,
  } = useClub().state;
  return (deal, via) => {
    const begun = [game, ...aside].find((each) => isAtStake(each) && tourDeal(each.table) === deal);
    if (begun) return { type: 'resume', game: begun };
    return deal === LOST_DEAL
      ? openScreen({ name: 'hopeless' })
      : askFor(newTable({ by: 'number', kind: 'classic', deal, via }));
  };
}

interface PartProps {
  tour: Tour;
  /** The first table of the hundred that is shown. */
  shown: number;
  onShow: (first: number) => void;
}

function Tapestry({ tour, shown, onShow }: PartProps) {
  return (
    <div class="tapestry">
      <Painted shows={tour} picture={tapestryPicture(tour)} />
      <Group class="blocks" label={say('tour-blocks')}>
        {numbers(1, 32, 1000).map((first) => {
          const isShown = first === startOfSpan(shown, 1000);
          return (
            <Button
              key={first}
              aria-pressed={isShown}
              tabIndex={isShown ? 0 : -1}
              aria-label={say('tour-span', { first, last: first + 999, won: wonIn(tour, first, 1000) })}
              onClick={() => onShow(first)}
            >
              <span>{first === 1 ? first : say('tour-thousands', { thousands: (first - 1) / 1000 })}</span>
            </Button>
          );
        })}
      </Group>
    </div>
  );
}

function NextTable({ deal }: { deal: number }) {
  const command = useDealCommand()(deal, 'tour');
  const tables = useMemo(() => [{ kind: 'classic', deal } as const], [deal]);
  const [par] = usePars(tables);
  return (
    <section>
      <h3>{say('win-next')}</h3>
      <div class="next-table">
        <div class="three-cards">
          {['9D', 'QS', 'AH'].map((name) => (
            <PaintedCard key={name} name={name} />
          ))}
        </div>
        <p>
          <b>{deal}</b> {gradeAndPar(tables[0], par)}
        </p>
        <Send class="brass" command={command}>
          <Icon name="play" />
          {say(command.type === 'resume' ? 'lobby-continue' : 'tour-deal')}
        </Send>
      </div>
    </section>
  );
}

function NotYetWon({ tour: { notYetWon } }: { tour: Tour }) {
  const dealCommand = useDealCommand();
  const [most, setMost] = useState(FEW_LOSSES);
  return (
    <section>
      <Heading title={say('tour-not-yet-won')} note={say('tour-losses', { count: notYetWon.length })} />
      {notYetWon.length === 0 && <p class="note small">{say('tour-none-lost')}</p>}
      {notYetWon.slice(0, most).map(({ deal, at, times }) => (
        <Send key={deal} class="row loss" command={dealCommand(deal)}>
          <b>{deal}</b> <small>{say('tour-lost-on', { date: dateText(dateOf(at)), times })}</small>{' '}
          <span>
            <Icon name="rotate-ccw" />
            {say('win-again')}
          </span>
        </Send>
      ))}
      {notYetWon.length > most && (
        <Button class="row note" onClick={() => setMost(most + 50)}>
          {say('tour-more-losses')}
        </Button>
      )}
    </section>
  );
}

function Hundreds({ tour, shown, onShow }: PartProps) {
  const block = startOfSpan(shown, 1000);
  return (
    <>
      <Heading
        title={say('tour-tables', { first: block, last: block + 999 })}
        note={say('tour-won', { won: wonIn(tour, block, 1000) })}
      />
      <Group class="hundreds" label={say('tour-hundreds')}>
        {numbers(block, 10, 100).map((first) => (
          <Button
            key={first}
            aria-pressed={first === shown}
            tabIndex={first === shown ? 0 : -1}
            aria-label={say('tour-span', { first, last: first + 99, won: wonIn(tour, first, 100) })}
            style={{ '--won': `${wonIn(tour, first, 100)}%` }}
            onClick={() => onShow(first)}
          >
            {first}
          </Button>
        ))}
      </Group>
    </>
  );
}

function Squares({ tour, shown, next }: { tour: Tour; shown: number; next: number }) {
  const results = useResults();
  const dealCommand = useDealCommand();
  const nearby = useMemo(
    () => results.filter(({ table }) => startOfSpan(tourDeal(table) ?? 0, 100) === shown),
    [results, shown],
  );
  const tabStop = startOfSpan(next, 100) === shown ? next : shown;
  return (
    <>
      <Group class="squares" label={say('tour-tables', { first: shown, last: shown + 99 })}>
        {numbers(shown, 100, 1).map((deal) => {
          const [stitch, table] = [
            deal === LOST_DEAL ? 'impossible' : stitchOf(tour, deal),
            { kind: 'classic', deal } as const,
          ] as const;
          const attempts = historyAt(nearby, table);
          const words = sentences(
            say('tour-square', { deal: String(deal), stitch: say(`stitch-${stitch}`) }),
            attempts.length > 0 && describeHistory(attempts),
            gradeAndPar(table),
          );
          return (
            <Send
              key={deal}
              data-stitch={stitch}
              aria-current={deal === next || undefined}
              tabIndex={deal === tabStop ? 0 : -1}
              aria-label={words}
              title={words}
              command={dealCommand(deal, 'tour')}
            >
              {deal}
            </Send>
          );
        })}
      </Group>
      <ul class="key-to-squares">
        {STITCH_NAMES.toReversed().map((stitch) => (
          <li key={stitch}>
            <i data-stitch={stitch} />
            {say(`stitch-${stitch}`)}
          </li>
        ))}
      </ul>
    </>
  );
}

function Famous({ tour }: { tour: Tour }) {
  const dealCommand = useDealCommand();
  return (
    <>
      <h3>{say('famous')}</h3>
      <div class="famous">
        {FAMOUS_TABLES.map((deal, place) => {
          const stitch = stitchOf(tour, deal);
          return (
            <Send key={deal} command={dealCommand(deal)}>
              <span class="deck">
                <PaintedBack back={FAMOUS_BACKS[place]} />
                <b>{deal}</b>
                {stitch !== 'unplayed' && (
                  <Seal
                    wax={stitch === 'lost' ? 'red' : 'green'}
                    icon={stitch === 'lost' ? 'rotate-ccw' : 'check'}
                  />
                )}
              </span>{' '}
              {say(`famous-${deal}`)}
              {stitch !== 'unplayed' && <span class="unseen">{say(`stitch-${stitch}`)}</span>}
            </Send>
          );
        })}
      </div>
    </>
  );
}

export function TourPage() {
  const {
    play: { game },
    aside,
  } = useClub().state;
  const tour = useTour();
  const next = tableOfTour(tour, [game, ...aside]);
  const [chosen, setChosen] = useMemory<number | undefined>('block', undefined);
  const part = { tour, shown: chosen ?? startOfSpan(next, 100), onShow: setChosen };
  return (
    <div class="spread tour">
      <div>
        <p class="tour-count">
          <b>{numberText(tour.won)}</b> {say('tour-of', { all: CLASSIC_DEALS })}
        </p>
        {tour.last === 0 && <p class="note small">{say('tour-note')}</p>}
        <Tapestry {...part} />
        <Milestones won={tour.won} />
        <div class="under-tapestry">
          <NextTable deal={next} />
          <NotYetWon tour={tour} />
        </div>
      </div>
      <div>
        <Hundreds {...part} />
        <Squares tour={tour} shown={part.shown} next={next} />
        <Famous tour={tour} />
      </div>
    </div>
  );
}
