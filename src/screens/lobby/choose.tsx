// The way to every deal: a cabinet where the wall has room for one, and else a row on the felt.

import { openScreen } from '../../activities/activity';
import { GRADES } from '../../tables/grades';
import { say } from '../../words/say';
import { BOXES, DeckBox } from '../deal/deck-box';
import { GradeCard } from '../deal/grade-card';
import { Icon, Send } from '../kit/parts';
import './choose.css';

const CHOOSE = openScreen({ name: 'new-game' });

export function Caption({ title, note }: { title: string; note: string }) {
  return (
    <span class="caption">
      <b>{title}</b> <span>{note}</span>
    </span>
  );
}

export function ChooseCabinet() {
  return (
    <Send class="choose-cabinet" command={CHOOSE}>
      <span class="cabinet" aria-hidden="true">
        <span>
          {GRADES.map((grade) => (
            <GradeCard key={grade} grade={grade} />
          ))}
        </span>
        <span>
          {BOXES.map((box) => (
            <DeckBox key={box} box={box} />
          ))}
        </span>
      </span>
      <Caption title={say('choose')} note={say('choose-note')} />
    </Send>
  );
}

export function ChooseRow() {
  return (
    <Send class="on-felt choose-row" command={CHOOSE}>
      <span class="boxes">
        <DeckBox box="bakers" />
        <DeckBox box="eight-off" />
        <DeckBox box="hard" />
      </span>
      <Caption title={say('choose')} note={say('choose-note')} />
      <Icon name="chevron-right" />
    </Send>
  );
}
