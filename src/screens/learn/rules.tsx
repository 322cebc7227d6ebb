import { Fragment } from 'preact';
import { slotPicture } from '../../art/furniture';
import { PILE_IDS } from '../../engine/pile';
import type { Rules } from '../../engine/rules';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { Painted, PaintedCard, SHEET_CARD } from '../kit/painted';
import './rules.css';

const CARD = { ...SHEET_CARD, rank: 22, strip: 32 };

/** Each rule's cards or empty piles, side by side (`fan`) or as a column (`pile`). */
function pagesOf(rules: Rules) {
  const { buildsBySuit, onlyKingsFill } = rules;
  const run = buildsBySuit ? '8H 7H 6H' : '8H 7S 6H';
  return (
    [
      ['goal', 'fan', 'AH 2H'],
      ['deal', 'pile', 'QD 4C 9S'],
      [buildsBySuit ? 'suit-moves' : 'moves', 'pile', buildsBySuit ? '10D 9D' : '10C 9D'],
      rules.cells > 0 && (['cells', 'fan', '7S a'] as const),
      [onlyKingsFill ? 'kings' : 'spaces', 'fan', onlyKingsFill ? '1 KD' : '1 5D'],
      [onlyKingsFill ? 'short-runs' : buildsBySuit ? 'suit-runs' : 'runs', 'pile', run],
      ['finish', 'pile', '9S 6D 3C'],
    ] as const
  ).filter((page) => page !== false);
}

export interface RulePageProps {
  arrangement: 'fan' | 'pile';
  cards: string;
  /** Each line of these is a paragraph. */
  texts: readonly string[];
}

export function RulePage({ arrangement, cards, texts }: RulePageProps) {
  return (
    <div class="rule">
      <div class={arrangement}>
        {cards
          .split(' ')
          .map((name) =>
            PILE_IDS.includes(name) ? (
              <Painted key={name} shows={name} picture={slotPicture(PILE_IDS.indexOf(name), CARD)} />
            ) : (
              <PaintedCard key={name} name={name} size={CARD} />
            ),
          )}
      </div>
      <div>
        {texts
          .flatMap((text) => text.split('\n'))
          .map((text) => (
            <p key={text}>{text}</p>
          ))}
      </div>
    </div>
  );
}

/** The rules of the game on the table. Those of classic FreeCell are in the course. */
export function RulesSheet() {
  const { rules } = useClub().state.play.game.history.start;
  return (
    <Paper title={say('rules-of-game', rules)}>
      {pagesOf(rules).map(([rule, arrangement, cards]) => (
        <Fragment key={rule}>
          <h3>{say(`rule-${rule}`)}</h3>
          <RulePage
            arrangement={arrangement}
            cards={cards}
            texts={[rule === 'deal' ? say('rule-deal-text', rules) : say(`rule-${rule}-text`)]}
          />
        </Fragment>
      ))}
      <Advice rules={rules} />
    </Paper>
  );
}

function Advice({ rules }: { rules: Rules }) {
  return (
    <>
      <h3>{say('advice')}</h3>
      <ul>
        {say('advice-text', rules)
          .split('\n')
          .map((text) => (
            <li key={text}>{text}</li>
          ))}
      </ul>
    </>
  );
}
