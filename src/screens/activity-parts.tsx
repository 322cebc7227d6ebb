import type { Overlay } from '../activities/all';
import type { View } from '../layout/view';
import { useClub } from './kit/context';
import { GoalCard, PuzzleScore } from './puzzles/banner';
import { AnalysisBoard } from './review/board';
import { SetUpBoard } from './set-up/board';

/** What an activity draws in the space that it has reserved at the table's edges. */
export function ActivityParts({ overlay, view }: { overlay: Overlay; view: View }) {
  const { frame } = view;
  const { language } = useClub().state;
  switch (overlay.kind) {
    case 'review':
      return (
        frame.panel && (
          <AnalysisBoard key={language} review={overlay} panel={frame.panel} field={frame.field} />
        )
      );
    case 'set-up':
      return frame.panel && <SetUpBoard key={language} setUp={overlay} view={view} panel={frame.panel} />;
    case 'puzzle':
      return (
        <>
          <PuzzleScore visit={overlay} box={frame.lamp} />
          {frame.banner && <GoalCard visit={overlay} box={frame.banner} />}
        </>
      );
  }
}
