import { solutionOf } from '../../activities/set-up/judging';
import type { Judging, SetUp } from '../../activities/set-up/set-up';
import { describeProgress, describeStep, describeVerdict } from '../../activities/set-up/wording';
import { type History, movesMade } from '../../engine/history';
import { say } from '../../words/say';
import { Glyphed } from '../kit/glyph';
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
      <RulesChoice rules={setUp.cards.rules} />
      <Act id="play" look={isLost ? 'on-felt' : 'brass'} />
      {!isLost && <Act id="solution" look="on-felt" />}
    </>
  );
}

/** One move at a time, and only when the player asks, since each must be made in the other program too. */
export function StepPanel({ steps }: { steps: History }) {
  const { headline, detail } = describeStep(steps);
  const moves = steps.turns.flatMap((turn) => turn.moves).length;
  return (
    <>
      <div class="slip step-slip">
        <p class="step-count">
          {describeProgress(steps)}
          <i style={{ width: `${(100 * movesMade(steps).length) / moves}%` }} />
        </p>
        <h2>
          <Glyphed text={headline} />
        </h2>
        <p>
          <Glyphed text={detail} />
        </p>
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
