import { cardsInDoubt, type Doubt, doubtsOf } from '../../activities/set-up/checking';
import type { Checking, SetUp } from '../../activities/set-up/set-up';
import { describeClash, describeDoubt } from '../../activities/set-up/wording';
import { type Card, DECK } from '../../engine/card';
import { makeCard } from '../../formats/card';
import type { View } from '../../layout/view';
import type { Area } from '../../vision/picture';
import type { Shot } from '../../vision/reading';
import { cardName } from '../../words/names';
import { say } from '../../words/say';
import { Glyph, Glyphed } from '../kit/glyph';
import { Icon, placed, Send } from '../kit/parts';
import { Act } from './act';
import { CutOut } from './cut-out';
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

function Evidence({ shot, doubt }: { shot: Shot; doubt: Doubt }) {
  const ringed = doubt.kind === 'spot' ? doubt.spot.area : undefined;
  return (
    <div class="evidence-row">
      {ringed && (
        <figure>
          <CutOut shot={shot} ringed={ringed} shown={closeTo(ringed)} width={240} />
          <figcaption>{say('set-up-cut-out')}</figcaption>
        </figure>
      )}
      <Act id="picture" look="whole-picture">
        <CutOut shot={shot} ringed={ringed} shown={shot.area} width={240} />
        <span>
          <Icon name="zoom-in" />
          {say('set-up-whole-picture')}
        </span>
      </Act>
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
        <Act id="hide-deck" look="minor" />
        <Answer card={null} label={say('set-up-no-card')} />
      </div>
    </>
  );
}

export function CheckingPanel({ setUp }: { setUp: SetUp<Checking> }) {
  const { stage, source } = setUp;
  const answered = source?.earlier.length ?? 0;
  const doubts = doubtsOf(setUp);
  const [doubt] = doubts;
  const clash = describeClash(doubt);
  const clear = DECK.length - cardsInDoubt(setUp).length;
  return (
    <>
      <p class="clear-cards" data-clash={!!clash || undefined} hidden={stage.showsDeck}>
        {!clash && <Icon name="check" />}
        <span>
          <Glyphed text={clash ?? say('set-up-clear', { cards: clear })} />
        </span>
      </p>
      <div class="slip question-slip" data-deck={stage.showsDeck || undefined}>
        <header>
          <h2>
            <Glyphed text={describeDoubt(doubt)} />
          </h2>
          <span>{say('review-place', { step: answered + 1, steps: answered + doubts.length })}</span>
        </header>
        {source && <Evidence shot={source.shot} doubt={doubt} />}
        <Answers setUp={setUp} doubt={doubt} />
      </div>
    </>
  );
}
