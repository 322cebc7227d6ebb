import { askFor, type Effect, openScreen } from '../../activities/activity';
import { isNewcomer } from '../../book/newcomer';
import { cellChoices, rulesOf } from '../../engine/rules';
import { seriesOf, type Table, viaOf } from '../../record/table';
import { GRADES, type Grade } from '../../tables/grades';
import { CLASSIC_DEALS } from '../../tables/known-deals';
import { newTable, type TableChoice } from '../../tables/request';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Paper } from '../kit/dialog';
import { useResults } from '../kit/hooks';
import { Icon, Noted, Send } from '../kit/parts';
import { Way } from '../kit/way';
import { LadderWay } from '../progress/ladder-way';
import { BOXES, type Box, DeckBox } from './deck-box';
import { GradeCard } from './grade-card';
import './new-game.css';

const deal = (choice: TableChoice): Effect => askFor(newTable(choice));

function chosenGradeOf(table: Table): Grade | undefined {
  const via = viaOf(table);
  if (via) return GRADES.find((grade) => grade === via);
  return table.kind === 'easy' ? table.kind : undefined;
}

function Grades() {
  const latest = useResults().findLast(({ table }) => chosenGradeOf(table));
  const last = chosenGradeOf(useClub().state.play.game.table) ?? (latest && chosenGradeOf(latest.table));
  return (
    <div class="grades">
      {GRADES.map((grade) => (
        <Send
          key={grade}
          aria-current={grade === last || undefined}
          command={deal(grade === 'easy' ? { by: 'lot', kind: grade } : { by: 'grade', grade })}
        >
          <GradeCard grade={grade} />
        </Send>
      ))}
    </div>
  );
}

function commandOf(box: Box): Effect {
  if (box === 'hard') return deal({ by: 'lot', kind: box });
  if (cellChoices(box).length > 1) return openScreen({ name: 'cells', gameName: box });
  return deal({ by: 'lot', ...seriesOf(rulesOf({ game: box })) });
}

const nameOf = (box: Box): string =>
  box === 'hard' || box === 'freecell' ? say(`box-${box}`) : say('game', { game: box });

function OtherRules() {
  return (
    <>
      <h3>{say('other-rules')}</h3>
      <div class="other-rules">
        {BOXES.map((box) => (
          <Send key={box} command={commandOf(box)}>
            <DeckBox box={box} />
            <Noted label={nameOf(box)} note={say(`box-${box}-note`)} />
          </Send>
        ))}
      </div>
    </>
  );
}

/** Every way to deal. */
export function NewGameSheet() {
  // A newcomer's Any table would be the same as Suits you.
  const isNew = isNewcomer(useResults(), useClub().state.otherItems);
  return (
    <Paper title={say('choose')}>
      <div class="ways-to-deal">
        <div>
          <Send class="brass any-table" command={deal({ by: 'rated' })}>
            <Icon name="play" />
            <Noted label={say('suits')} note={say('suits-note')} />
          </Send>
          <Grades />
          <LadderWay />
        </div>
        <div>
          <OtherRules />
        </div>
        <div>
          {!isNew && (
            <Way
              icon="play"
              label={say('choose-any')}
              note={say('choose-any-note', { all: CLASSIC_DEALS })}
              command={deal({ by: 'default' })}
            />
          )}
          <Way
            icon="hash"
            label={say('number-label')}
            note={say('choose-number-note')}
            command={openScreen({ name: 'number' })}
          />
          <Way
            icon="shuffle"
            label={say('kind-shuffle')}
            note={say('choose-shuffle-note')}
            command={deal({ by: 'lot', kind: 'shuffle' })}
          />
          <Way
            icon="clipboard-paste"
            label={say('set-up')}
            note={say('set-up-note')}
            command={openScreen({ name: 'set-up' })}
          />
        </div>
      </div>
    </Paper>
  );
}
