import { solutionOf } from '../../activities/set-up/judging';
import type { Judging, SetUp } from '../../activities/set-up/set-up';
import { describeProgress, describeStep, describeVerdict } from '../../activities/set-up/wording';
import type { History } from '../../engine/history';
import { isColumn } from '../../engine/pile';
import { bottomOf } from '../../layout/geometry';
import type { View } from '../../layout/view';
import { say } from '../../words/say';
import { Glyphed } from '../kit/glyph';
import { placed } from '../kit/parts';
import { Seal } from '../kit/seal';
import { Act } from './act';
import { RulesChoice } from './rules-choice';
import './verdict.css';

export function VerdictPanel({ setUp }: { setUp: SetUp<Judging> }) {
  const { headline, detail } = describeVerdict(setUp);
  const isWinnable = !!solutionOf(setUp);
  const isLost = setUp.stage.verdict?.kind === 'lost';
  return (
    <>
      <div class="slip verdict-slip">
        {isWinnable && <Seal wax="green" icon="check" />}
        {isLost && <Seal wax="red" icon="x" />}
        <h2>{headline}</h2>
        {detail && <p>{detail}</p>}
      </div>
      <RulesChoice cards={setUp.cards} />
      <Act id="play" look={isLost ? 'on-felt' : 'brass'} />
      {!isLost && <Act id="solution" look="on-felt" />}
    </>
  );
}

const NUMBER_HEIGHT = 20;

/** A small table has no room for the columns' numbers above them, and the solution names them. */
export function ColumnNumbers({ view: { layout, frame } }: { view: View }) {
  const y = bottomOf(frame.field) - NUMBER_HEIGHT;
  return layout.piles
    .filter(({ pile, box }) => isColumn(pile) && bottomOf(box) < y)
    .map(({ pile, box }) => (
      <span
        key={pile}
        class="column-number"
        style={placed({ ...box, y, height: NUMBER_HEIGHT })}
        aria-hidden="true"
      >
        {pile + 1}
      </span>
    ));
}

/** One move at a time, and only when the player asks, since each must be made in the other program too. */
export function StepPanel({ steps }: { steps: History }) {
  const { headline, detail } = describeStep(steps);
  const { cursor, turns } = steps;
  const coming = [1, 2].filter((ahead) => cursor + ahead < turns.length);
  return (
    <>
      <div class="slip step-slip">
        <p class="step-count">
          {describeProgress(steps)}
          <i style={{ width: `${(100 * cursor) / turns.length}%` }} />
        </p>
        <h2>
          <Glyphed text={headline} />
        </h2>
        <p>
          <Glyphed text={detail} />
        </p>
        <ol class="coming-steps" start={cursor + 2}>
          {coming.map((ahead) => (
            <li key={ahead}>
              <Glyphed text={describeStep({ ...steps, cursor: cursor + ahead }).headline} />
            </li>
          ))}
        </ol>
      </div>
      <div class="side-by-side step-buttons">
        <Act id="first-step" look="on-felt">
          {''}
        </Act>
        <Act id="step-back" look="on-felt">
          {say('bar-back')}
        </Act>
        <Act id="step-forward" look="brass" />
      </div>
    </>
  );
}
