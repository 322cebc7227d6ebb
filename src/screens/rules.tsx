import { Fragment } from 'preact';
import { facePicture } from '../art/face';
import { slotPicture } from '../art/furniture';
import { GUIDE_REQUEST } from '../club/guide';
import { PILE_IDS } from '../engine/pile';
import { parseCard } from '../formats/card';
import { askFor } from '../play/command';
import { say } from '../words/say';
import { useClub } from './context';
import { Paper } from './dialog';
import { Painted, SHEET_CARD } from './painted';
import { Actions, Send } from './parts';

const CARD = { ...SHEET_CARD, rank: 22, strip: 32 };

/** Each rule's cards or empty piles, side by side (`fan`) or as a column (`pile`). */
const RULES = [
  ['goal', 'fan', 'AH 2H'],
  ['moves', 'pile', '10C 9D'],
  ['cells', 'fan', '7S a'],
  ['spaces', 'fan', '1 5D'],
  ['runs', 'pile', '8H 7S 6H'],
  ['finish', 'pile', '9S 6D 3C'],
] as const;

export function RulesSheet() {
  const { fourColours } = useClub().state.settings;
  const pictureOf = (name: string) => {
    const card = parseCard(name);
    return card === undefined
      ? slotPicture(PILE_IDS.indexOf(name), CARD)
      : facePicture(card, CARD, new Map(), fourColours);
  };
  return (
    <Paper title={say('rules')}>
      {RULES.map(([rule, arrangement, cards]) => (
        <Fragment key={rule}>
          <h3>{say(`rule-${rule}`)}</h3>
          <div class="rule">
            <div class={arrangement}>
              {cards.split(' ').map((name) => (
                <Painted key={name} picture={pictureOf(name)} />
              ))}
            </div>
            <div>
              {say(`rule-${rule}-text`)
                .split('\n')
                .map((text) => (
                  <p key={text}>{text}</p>
                ))}
            </div>
          </div>
        </Fragment>
      ))}
      <h3>{say('advice')}</h3>
      <ul>
        {say('advice-text')
          .split('\n')
          .map((text) => (
            <li key={text}>{text}</li>
          ))}
      </ul>
      <Actions>
        <Send class="action main" command={askFor(GUIDE_REQUEST)}>
          {say('rules-guide')}
        </Send>
      </Actions>
    </Paper>
  );
}
