import { Fragment } from 'preact';
import { facePicture } from '../art/face';
import { slotPicture } from '../art/furniture';
import { GUIDE_REQUEST } from '../club/guide';
import { PILE_IDS } from '../engine/pile';
import { CLASSIC, type Rules } from '../engine/rules';
import { parseCard } from '../formats/card';
import { askFor } from '../play/command';
import { say } from '../words/say';
import { useClub } from './context';
import { Paper } from './dialog';
import { Painted, SHEET_CARD } from './painted';
import { Actions, Send } from './parts';

const CARD = { ...SHEET_CARD, rank: 22, strip: 32 };

/** Each rule's cards or empty piles, side by side (`fan`) or as a column (`pile`). */
function pagesOf(rules: Rules) {
  const { buildsBySuit, onlyKingsFill } = rules;
  const run = buildsBySuit ? '8H 7H 6H' : '8H 7S 6H';
  return (
    [
      ['goal', 'fan', 'AH 2H'],
      rules !== CLASSIC && (['deal', 'pile', 'QD 4C 9S'] as const),
      [buildsBySuit ? 'suit-moves' : 'moves', 'pile', buildsBySuit ? '10D 9D' : '10C 9D'],
      rules.cells > 0 && (['cells', 'fan', '7S a'] as const),
      [onlyKingsFill ? 'kings' : 'spaces', 'fan', onlyKingsFill ? '1 KD' : '1 5D'],
      [onlyKingsFill ? 'short-runs' : buildsBySuit ? 'suit-runs' : 'runs', 'pile', run],
      ['finish', 'pile', '9S 6D 3C'],
    ] as const
  ).filter((page) => page !== false);
}

/** The rules of the game on the table. */
export function RulesSheet() {
  const {
    settings: { fourColours },
    game,
  } = useClub().state;
  const { rules } = game.history.start;
  const isFreeCell = rules.game === 'freecell';
  const pictureOf = (name: string) => {
    const card = parseCard(name);
    return card === undefined
      ? slotPicture(PILE_IDS.indexOf(name), CARD)
      : facePicture(card, CARD, new Map(), fourColours);
  };
  return (
    <Paper title={isFreeCell ? say('rules') : say('rules-of-game', rules)}>
      {pagesOf(rules).map(([rule, arrangement, cards]) => (
        <Fragment key={rule}>
          <h3>{say(`rule-${rule}`)}</h3>
          <div class="rule">
            <div class={arrangement}>
              {cards.split(' ').map((name) => (
                <Painted key={name} picture={pictureOf(name)} />
              ))}
            </div>
            <div>
              {(rule === 'deal' ? say('rule-deal-text', rules) : say(`rule-${rule}-text`))
                .split('\n')
                .map((text) => (
                  <p key={text}>{text}</p>
                ))}
            </div>
          </div>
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
      {rules.game === 'freecell' && (
        <Actions>
          <Send class="action main" command={askFor(GUIDE_REQUEST)}>
            {say('rules-guide')}
          </Send>
        </Actions>
      )}
    </>
  );
}
