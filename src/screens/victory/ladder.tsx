import { openScreen } from '../../activities/activity';
import type { Summary } from '../../book/book';
import { hasFallenBelow, TOP_RUNG } from '../../book/ladder';
import { perform } from '../../contract/input';
import type { Game } from '../../record/game';
import { gradeOfLevel } from '../../tables/levels';
import { numberText } from '../../words/figures';
import { say } from '../../words/say';
import { Icon, Send } from '../kit/parts';
import { Seal } from '../kit/seal';
import './ladder.css';

const RUNGS_SHOWN = 14;
/** Above this one, the ladder slides down. */
const HIGHEST_PLACE = 12;

/** The rung that a game has won, if it is one of the Ladder and was won cleanly in a run that goes on. */
export const rungWon = (
  { rung, result, isPractice }: Game,
  results: readonly Summary[],
): number | undefined =>
  rung && result?.isClean && !isPractice && !hasFallenBelow(results, rung) ? rung.number : undefined;

export function LadderPicture({ reached, best }: { reached: number; best: number }) {
  const lowest = Math.min(Math.max(reached - HIGHEST_PLACE, 0), TOP_RUNG - RUNGS_SHOWN) + 1;
  const rungs = Array.from({ length: RUNGS_SHOWN }, (_, index) => lowest + RUNGS_SHOWN - 1 - index);
  const grade = reached < TOP_RUNG && gradeOfLevel(reached + 1);
  const noteOn = (rung: number) => {
    if (grade && rung === reached + 1) return say('ladder-next', { rung, grade: say(`grade-${grade}`) });
    return rung === best && best > reached + 1 && say('ladder-best', { rung });
  };
  return (
    <div class="ladder" style={{ '--climbed': reached - lowest + 1 }}>
      <ol>
        {rungs.map((rung) => (
          <li
            key={rung}
            aria-hidden={rung !== reached && !noteOn(rung)}
            data-climbed={rung <= reached || undefined}
          >
            {rung === reached && <span class="here">{say('ladder-here')}</span>}
            {rung === reached && (
              <Seal wax="red">
                <text y={15}>{numberText(rung)}</text>
              </Seal>
            )}
            {noteOn(rung) && <span class="ahead">{noteOn(rung)}</span>}
          </li>
        ))}
      </ol>
      <p>{say(reached < TOP_RUNG ? 'ladder-rule' : 'ladder-top')}</p>
    </div>
  );
}

export function LadderWays({ game, reached }: { game: Game; reached: number }) {
  return (
    <div class="ways-on">
      <Send class="brass" autofocus command={perform('new-game')}>
        {reached < TOP_RUNG ? say('ladder-climb', { rung: reached + 1 }) : say('ladder-again')}
        <Icon name="arrow-right" />
      </Send>
      <Send class="on-felt" command={perform('review')}>
        <Icon name="chart-line" />
        {say('review')}
      </Send>
      <Send class="on-felt" command={openScreen({ name: 'lobby' })}>
        <Icon name="armchair" />
        {say('ladder-rest')}
      </Send>
      <Send class="on-felt" command={openScreen({ name: 'challenge', game })}>
        <Icon name="send" />
        {say('challenge')}
      </Send>
    </div>
  );
}
