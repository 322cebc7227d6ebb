import { useMemo, useState } from 'preact/hooks';
import { askFor } from '../../activities/activity';
import type { Side } from '../../contract/screen';
import { finishingMoves } from '../../engine/homing';
import { playAll } from '../../engine/move';
import type { Position } from '../../engine/position';
import { splitMoves } from '../../formats/notation';
import type { Venue } from '../../record/attempt';
import { startOf } from '../../record/game';
import { cardsHome } from '../../record/ghost';
import { positionsOf } from '../../record/shared-game';
import type { SharedGame } from '../../record/shared-schema';
import { sameTable } from '../../tables/request';
import { clockText } from '../../words/figures';
import { say } from '../../words/say';
import { describeResult, sideName } from '../friends/results';
import { Paper } from '../kit/dialog';
import { Miniature } from '../kit/painted';
import { Heading, Send } from '../kit/parts';
import './compare.css';

/** From the deal, each with its time in milliseconds. */
type Steps = readonly { readonly at: number; readonly position: Position }[];

function stepsOf(start: Position, { outcome, turns, clock, time }: SharedGame): Steps {
  const played = positionsOf(start, turns).map((position, turn) => ({ at: clock[turn] * 100, position }));
  const last = played.at(-1)?.position ?? start;
  const finished = outcome === 'won' ? [{ at: time, position: playAll(last, finishingMoves(last)) }] : [];
  return [{ at: -1, position: start }, ...played, ...finished];
}

interface SideWithSteps extends Side {
  readonly steps: Steps;
}

function Race({ both, end, at }: { both: readonly SideWithSteps[]; end: number; at: number }) {
  const xOf = (time: number) => 4 + (Math.max(time, 0) / end) * 592;
  return (
    <svg class="chart race" viewBox="0 0 600 86" role="img" aria-label={say('compare-race')}>
      <path class="grid" d={`M4 4H596M4 82H596M${xOf(at)} 0V86`} />
      {both.map(({ steps, game }, side) => (
        <path
          key={side}
          class="trend"
          d={`M4 82${steps.map((step) => `H${xOf(step.at)}V${82 - 1.5 * cardsHome(step.position)}`).join('')}H${xOf(game.time)}`}
        />
      ))}
    </svg>
  );
}

/** Two games at one moment of their clocks. The second can be watched. */
export function CompareSheet({ venue, sides }: { venue: Venue; sides: readonly Side[] }) {
  const both = useMemo(
    () => sides.map((side) => ({ ...side, steps: stepsOf(startOf(venue), side.game) })),
    [venue, sides],
  );
  const end = Math.max(1000, ...sides.map(({ game }) => game.time + 100));
  const [at, setAt] = useState(end / 2);
  const { turns } = sides[1].game;
  const actions = turns && (
    <Send
      class="action"
      command={askFor({ use: 'replay', table: sameTable(venue), moves: splitMoves(turns) })}
    >
      {say('compare-watch')}
    </Send>
  );
  return (
    <Paper title={say('compare')} actions={actions}>
      <div class="both">
        {both.map((each, side) => (
          <section key={side}>
            <h3>
              <bdi>{sideName(each)}</bdi>
            </h3>
            <p>
              {describeResult(each.game)} <small class="note">{say(`help-${each.game.help}`)}</small>
            </p>
            <Miniature position={(each.steps.findLast((step) => step.at < at) ?? each.steps[0]).position} />
          </section>
        ))}
      </div>
      <Heading title={say('compare-race')} note={clockText(at)} />
      <Race both={both} end={end} at={at} />
      <input
        class="moment"
        type="range"
        aria-label={say('compare-moment')}
        aria-valuetext={clockText(at)}
        min={0}
        max={100}
        value={(100 * at) / end}
        onInput={({ currentTarget }) => setAt((currentTarget.valueAsNumber * end) / 100)}
      />
    </Paper>
  );
}
