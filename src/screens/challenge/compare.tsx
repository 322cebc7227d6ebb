import { useMemo, useState } from 'preact/hooks';
import { askFor, openScreen } from '../../activities/activity';
import { finishingMoves } from '../../engine/homing';
import { playAll } from '../../engine/move';
import { isDecided, type Position } from '../../engine/position';
import { replay, splitMoves } from '../../formats/notation';
import type { Result, Rival } from '../../record/attempt';
import type { Game } from '../../record/game';
import { cardsHome } from '../../record/rival';
import { lineTo, turnOf } from '../../record/turn-tree';
import { sameTable } from '../../tables/request';
import { clockText } from '../../words/figures';
import { say } from '../../words/say';
import { rivalName } from '../../words/table-facts';
import { Paper } from '../kit/dialog';
import { Miniature } from '../kit/painted';
import { Heading, Send } from '../kit/parts';
import './compare.css';

interface Side {
  readonly name: string;
  readonly time: number;
  readonly moves: number;
  /** From the deal, each with its time in milliseconds. */
  readonly steps: readonly { readonly at: number; readonly position: Position }[];
}

function stepsOf(
  start: Position,
  turns: readonly { moves: string; at: number | null }[],
  time: number,
): Side['steps'] {
  let position = start;
  const after = turns.map(({ moves, at }) => {
    position = replay(position, moves.split('+')).after;
    return { at: (at ?? 0) * 100, position };
  });
  const finished = isDecided(position)
    ? [{ at: time, position: playAll(position, finishingMoves(position)) }]
    : [];
  return [{ at: -1, position: start }, ...after, ...finished];
}

function sidesOf({ history: { start }, turns }: Game, rival: Rival, result: Result): Side[] {
  const own = lineTo(turns, result.turn).map((id) => turnOf(turns, id));
  const theirs = rival.turns.split(' ').map((moves, index) => ({ moves, at: rival.clock[index] }));
  return [
    { ...result, name: say('rival-you'), steps: stepsOf(start, own, result.time) },
    { ...rival, name: rivalName(rival), steps: stepsOf(start, theirs, rival.time) },
  ];
}

function Race({ sides, end, at }: { sides: readonly Side[]; end: number; at: number }) {
  const xOf = (time: number) => 4 + (Math.max(time, 0) / end) * 592;
  return (
    <svg class="chart race" viewBox="0 0 600 86" role="img" aria-label={say('compare-race')}>
      <path class="grid" d={`M4 4H596M4 82H596M${xOf(at)} 0V86`} />
      {sides.map(({ steps, time }, side) => (
        <path
          key={side}
          class="trend"
          d={`M4 82${steps.map((step) => `H${xOf(step.at)}V${82 - 1.5 * cardsHome(step.position)}`).join('')}H${xOf(time)}`}
        />
      ))}
    </svg>
  );
}

/** Both games at one moment of their clocks. */
function Both({ game, rival, result }: { game: Game; rival: Rival; result: Result }) {
  const sides = useMemo(() => sidesOf(game, rival, result), [game, rival, result]);
  const end = Math.max(1000, ...sides.map(({ time }) => time + 100));
  const [at, setAt] = useState(end / 2);
  return (
    <>
      <div class="both">
        {sides.map(({ name, time, moves, steps }, side) => (
          <section key={side}>
            <h3>
              <bdi>{name}</bdi>
            </h3>
            <p>{say('lobby-progress', { time: clockText(time), moves })}</p>
            <Miniature position={(steps.findLast((step) => step.at < at) ?? steps[0]).position} />
          </section>
        ))}
      </div>
      <Heading title={say('compare-race')} note={clockText(at)} />
      <Race sides={sides} end={end} at={at} />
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
    </>
  );
}

export function CompareSheet({ game }: { game: Game }) {
  const { rival, result } = game;
  if (!rival || !result) return null;
  const actions = (
    <>
      <Send
        class="action"
        command={askFor({ use: 'replay', table: sameTable(game), moves: splitMoves(rival.turns) })}
      >
        {say('compare-watch')}
      </Send>
      {result.outcome === 'won' && (
        <Send class="action main" command={openScreen({ name: 'challenge', game })}>
          {say('challenge-answer')}
        </Send>
      )}
    </>
  );
  return (
    <Paper title={say('compare')} actions={actions}>
      <Both game={game} rival={rival} result={result} />
    </Paper>
  );
}
