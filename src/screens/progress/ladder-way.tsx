import { useMemo } from 'preact/hooks';
import { askFor } from '../../activities/activity';
import { bestRung, openRun } from '../../book/ladder';
import { LADDER_REQUEST } from '../../tables/request';
import { say } from '../../words/say';
import { useResults } from '../kit/hooks';
import { Way } from '../kit/way';

export function LadderWay() {
  const results = useResults();
  const note = useMemo(() => {
    const run = openRun(results);
    const best = bestRung(results);
    if (run) return { kind: 'open', rung: run.reached + 1 } as const;
    return best > 0 ? ({ kind: 'best', rung: best } as const) : undefined;
  }, [results]);
  return (
    <Way
      icon="trending-up"
      label={say('ladder')}
      note={note ? say(`ladder-note-${note.kind}`, note) : say('ladder-rule')}
      command={askFor(LADDER_REQUEST)}
    />
  );
}
