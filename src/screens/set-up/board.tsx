import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bestGuess, cardsInDoubt } from '../../activities/set-up/checking';
import { isComplete } from '../../activities/set-up/draft';
import { stepsOf } from '../../activities/set-up/judging';
import { isAt, type SetUp } from '../../activities/set-up/set-up';
import { describeReport } from '../../app/report';
import { makeBoard } from '../../formats/board';
import { makeCard } from '../../formats/card';
import type { Panel } from '../../layout/frame';
import { bottomOf, rightOf } from '../../layout/geometry';
import type { View } from '../../layout/view';
import { say } from '../../words/say';
import { useClub } from '../kit/context';
import { Button, Icon, placed } from '../kit/parts';
import { Act } from './act';
import { CheckingMarks, CheckingPanel } from './checking';
import { EnteringMarks, EnteringPanel } from './entering';
import { ChoosePicture, publicStanding, ReaderNews, useReader } from './reader';
import { ColumnNumbers, StepPanel, VerdictPanel } from './verdict';
import './board.css';

/** The public attributes of a screenshot that has been read. They follow the player's answers. */
const readingAttributes = (setUp: SetUp) => ({
  'data-reading': 'read',
  'data-board': makeBoard(bestGuess(setUp.cards)),
  'data-doubts': cardsInDoubt(setUp).map(makeCard).join(' '),
});

function StagePanel({ setUp }: { setUp: SetUp }) {
  if (isAt(setUp, 'entering')) return <EnteringPanel setUp={setUp} />;
  if (isAt(setUp, 'checking')) return <CheckingPanel setUp={setUp} />;
  if (!isAt(setUp, 'judging')) return null;
  const steps = stepsOf(setUp);
  return steps ? <StepPanel steps={steps} /> : <VerdictPanel setUp={setUp} />;
}

/** What lies on the cards. It slides with a table that is wider than the window. */
function TableMarks({ setUp, view, panel }: { setUp: SetUp; view: View; panel: Panel }) {
  const { field, rails, slots, viewport } = view.frame;
  // The shade round a doubtful card must reach the edges of the felt, and no further.
  const bars = rails.filter(({ side }) => side === 'top').map(bottomOf);
  const top = Math.min(...bars, ...slots.map(({ y }) => y - 6));
  const bottom = panel.form === 'desk' ? viewport.height : bottomOf(field);
  const clip = `polygon(0 ${top}px, ${rightOf(field)}px ${top}px, ${rightOf(field)}px ${bottom}px, 0 ${bottom}px)`;
  return (
    <div class="table-marks" style={{ clipPath: clip }}>
      <div style={{ translate: `${-view.pan}px` }}>
        {isAt(setUp, 'entering') && <EnteringMarks view={view} />}
        {view.table.namesPiles && panel.form !== 'desk' && <ColumnNumbers view={view} />}
        {isAt(setUp, 'checking') && <CheckingMarks setUp={setUp} view={view} />}
      </div>
    </div>
  );
}

/** Everything around the table while a position is brought from another program. */
export function SetUpBoard({ setUp, view, panel }: { setUp: SetUp; view: View; panel: Panel }) {
  const { report } = useClub().state;
  const isOnTop = !view.screen;
  const reader = useReader(isOnTop);
  // The smallest window has room for the panel or the table, and not for both.
  const [showsTable, setShowsTable] = useState(false);
  const contents = useRef<HTMLDivElement>(null);
  const { stage, typedRank } = setUp;
  const isStepping = isAt(setUp, 'judging') && !!stepsOf(setUp);
  const showsDeck = stage.name === 'checking' && stage.showsDeck;
  // Typing takes the focus off any button, so that Enter means the next column.
  useLayoutEffect(() => {
    if (isOnTop) contents.current?.focus({ preventScroll: true });
  }, [stage.name, isStepping, typedRank, setUp.source?.earlier.length, showsDeck]);
  const isRead = !!setUp.source && !reader.standing && isOnTop;
  const isTiny = panel.form === 'tiny';
  return (
    <section
      class="set-up"
      aria-label={say('set-up')}
      data-screen={isOnTop ? 'set-up' : undefined}
      data-panel={panel.form}
      data-lowered={(isTiny && showsTable) || undefined}
      {...(isRead ? readingAttributes(setUp) : { 'data-reading': publicStanding(reader) })}
      style={{ '--x': `${panel.x}px`, '--y': `${panel.y}px`, '--table-x': `${view.frame.field.x}px` }}
    >
      <TableMarks setUp={setUp} view={view} panel={panel} />
      <div class="set-up-bar">
        <Act id="close" look="leave">
          {''}
        </Act>
        {isTiny && (
          <Button class="on-felt" aria-expanded={!showsTable} onClick={() => setShowsTable(!showsTable)}>
            <Icon name="chevron-up" />
            {say('set-up')}
          </Button>
        )}
        <span style={isTiny ? undefined : placed(view.frame.lamp)}>
          <Act id="done" look={isComplete(setUp.cards) ? 'brass' : 'on-felt'} />
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div ref={contents} class="set-up-panel" tabIndex={0}>
        <ReaderNews reader={reader} />
        {report && <p class="reader-news">{describeReport(report)}</p>}
        <StagePanel setUp={setUp} />
        <div class="other-ways" hidden={isStepping || showsDeck}>
          <Act id="undo-answer" look="aside" />
          <Act id="correct" look="aside" />
          {stage.name !== 'checking' && <Act id="picture" look="aside" />}
          {isOnTop && (
            <span hidden={stage.name === 'entering'}>
              <ChoosePicture reader={reader} look="aside">
                {say(setUp.source ? 'screenshot-another' : 'screenshot-choose')}
              </ChoosePicture>
            </span>
          )}
        </div>
      </div>
    </section>
  );
}
