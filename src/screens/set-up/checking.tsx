import { useState } from 'preact/hooks';
import { cardsInDoubt, type Doubt, doubtsOf } from '../../activities/set-up/checking';
import type { Checking, SetUp } from '../../activities/set-up/set-up';
import { describeDoubt } from '../../activities/set-up/wording';
import { type Card, DECK } from '../../engine/card';
import { makeCard } from '../../formats/card';
import type { View } from '../../layout/view';
import type { Area } from '../../vision/picture';
import { cardName } from '../../words/names';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Glyph, Glyphed } from '../kit/glyph';
import { Button, Icon, placed, Send } from '../kit/parts';
import { CutOut, useBitmap } from './cut-out';
import { Keypad } from './keypad';
import './checking.css';

const MOST_CHOICES = 3;

const cardOnTable = (doubt: Doubt): Card | null => (doubt.kind === 'spot' ? doubt.spot.choices[0] : null);

/** A ring round each doubtful card, and a thicker one round the card that is asked about. */
export function CheckingMarks({ setUp, view }: { setUp: SetUp<Checking>; view: View }) {
  return doubtsOf(setUp)
    .map(cardOnTable)
    .map(
      (card, index) =>
        card !== null && (
          <span
            key={card}
            class="doubt-ring"
            data-asked={index === 0 || undefined}
            style={placed(view.layout.goals[card].visible)}
          />
        ),
    );
}

/** A card with a little of its neighbours, twice as wide as it is high. */
function closeTo({ x, y, width, height }: Area): Area {
  const across = Math.max(1.7 * width, 3 * height);
  return { x: x + (width - across) / 2, y: y + height / 2 - across / 4, width: across, height: across / 2 };
}

function Evidence({ stage: { shot }, doubt }: { stage: Checking; doubt: Doubt }) {
  const bitmap = useBitmap(shot);
  const [isEnlarged, setEnlarged] = useState(false);
  const ringed = doubt.kind === 'spot' ? doubt.spot.area : undefined;
  const picture = { shot, bitmap, ringed };
  return (
    <div class="evidence-row">
      {ringed && (
        <figure>
          <CutOut {...picture} shown={closeTo(ringed)} width={240} />
          <figcaption>{say('set-up-cut-out')}</figcaption>
        </figure>
      )}
      <Button class="whole-picture" aria-pressed={isEnlarged} onClick={() => setEnlarged(!isEnlarged)}>
        <CutOut {...picture} shown={shot.area} width={700} />
        <span>
          <Icon name={isEnlarged ? 'x' : 'zoom-in'} />
          {say('set-up-whole-picture')}
        </span>
      </Button>
    </div>
  );
}

function Answer({ card, label }: { card: Card | null; label: string }) {
  return (
    <Send class="minor" command={{ type: 'name-card', card }}>
      {label}
    </Send>
  );
}

function Choices({ choices }: { choices: readonly (Card | null)[] }) {
  const cards = choices.filter((card) => card !== null).slice(0, MOST_CHOICES);
  return (
    <>
      <div class="card-choices">
        {cards.map((card) => (
          <Send
            key={card}
            data-choice={makeCard(card)}
            aria-label={cardName(card)}
            command={{ type: 'name-card', card }}
          >
            <Glyph card={card} />
            {card === choices[0] && cards.length > 1 && <small>{say('set-up-likeliest')}</small>}
          </Send>
        ))}
      </div>
      <div class="side-by-side">
        <Send class="minor" command={{ type: 'show-deck', isShown: true }}>
          {say('set-up-another')}
        </Send>
        {choices.includes(null) && <Answer card={null} label={say('set-up-no-card')} />}
      </div>
    </>
  );
}

function Answers({ setUp, doubt }: { setUp: SetUp<Checking>; doubt: Doubt }) {
  const { dispatch } = useClub();
  if (doubt.kind === 'unseen')
    return (
      <div class="side-by-side">
        <Answer card={doubt.card} label={say('set-up-in-cell')} />
        <Answer card={null} label={say('set-up-elsewhere')} />
      </div>
    );
  if (!setUp.stage.showsDeck) return <Choices choices={doubt.spot.choices} />;
  return (
    <>
      <Keypad spent={[]} typedRank={setUp.typedRank} />
      <div class="side-by-side">
        <Button class="minor" onClick={() => dispatch({ type: 'show-deck', isShown: false })}>
          {say('bar-back')}
        </Button>
        <Answer card={null} label={say('set-up-no-card')} />
      </div>
    </>
  );
}

export function CheckingPanel({ setUp }: { setUp: SetUp<Checking> }) {
  const { stage } = setUp;
  const doubts = doubtsOf(setUp);
  const [doubt] = doubts;
  const clear = DECK.length - cardsInDoubt(setUp).length;
  return (
    <>
      <p class="clear-cards">
        <Icon name="check" />
        {say('set-up-clear', { cards: clear })}
      </p>
      <div class="slip question-slip">
        <header>
          <h2>
            <Glyphed text={describeDoubt(doubt)} />
          </h2>
          <span>
            {say('review-place', { step: stage.answered + 1, steps: stage.answered + doubts.length })}
          </span>
        </header>
        <Evidence stage={stage} doubt={doubt} />
        <Answers setUp={setUp} doubt={doubt} />
      </div>
    </>
  );
}
