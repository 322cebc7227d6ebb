import { isComplete, leftOut, placedCards } from '../../activities/set-up/draft';
import type { Entering, SetUp } from '../../activities/set-up/set-up';
import { describeGap, describeNote } from '../../activities/set-up/wording';
import { isColumn } from '../../engine/pile';
import { bottomOf } from '../../layout/geometry';
import type { View } from '../../layout/view';
import { say } from '../../words/say';
import { Glyphed } from '../kit/glyph';
import { Icon, placed, Send } from '../kit/parts';
import { Act } from './act';
import { Keypad } from './keypad';
import { RulesChoice } from './rules-choice';

/** The felt beneath a column takes a tap only where there is this much of it. */
const LEAST_LANE = 24;
/** So few may be complete by chance, as a lone king is. */
const FEW_CARDS = 8;

/** Over the table: the gap, each empty column's number, and the felt beneath each column, which brings the gap there. */
export function EnteringMarks({ view: { layout, frame } }: { view: View }) {
  return (
    <>
      {layout.piles
        .filter(({ pile }) => isColumn(pile))
        .map(({ pile, box, cards }) => {
          const lane = { ...box, y: bottomOf(box), height: bottomOf(frame.field) - bottomOf(box) };
          return (
            <span key={pile}>
              {cards.length === 0 && (
                <span class="column-number" style={placed(box)} aria-hidden="true">
                  {pile + 1}
                </span>
              )}
              {lane.height >= LEAST_LANE && (
                <Send
                  class="column-lane"
                  style={placed(lane)}
                  tabIndex={-1}
                  aria-label={say('set-up-lane', { pile })}
                  command={{ type: 'go-to-pile', pile }}
                />
              )}
            </span>
          );
        })}
      {layout.gap && (
        <span class="table-gap" style={placed(layout.gap)}>
          <Icon name="plus" />
        </span>
      )}
    </>
  );
}

export function EnteringPanel({ setUp: { cards, stage, typedRank } }: { setUp: SetUp<Entering> }) {
  const { note, gap } = stage;
  const isTold = note && note.kind !== 'placed';
  const guidance =
    isComplete(cards) && placedCards(cards).length > FEW_CARDS ? 'set-up-complete' : 'set-up-left-out';
  return (
    <>
      <div class="deck-heading">
        <h2>{say('set-up-left', { cards: leftOut(cards).length })}</h2>
        <p data-told={isTold || undefined}>
          {isTold ? <Glyphed text={describeNote(cards, note)} /> : say(guidance)}
        </p>
        <p class="for-desk">{describeGap(gap)}</p>
      </div>
      <Keypad
        spent={placedCards(cards)}
        typedRank={typedRank}
        missing={note?.kind === 'missing' ? note.card : undefined}
      />
      <div class="side-by-side">
        <Act id="back-one-card" look="on-felt" />
        <Act id="next-pile" look={isComplete(cards) ? 'on-felt' : 'brass'} />
      </div>
      <RulesChoice cards={cards} />
      <p class="for-desk">{say('set-up-keys')}</p>
    </>
  );
}
