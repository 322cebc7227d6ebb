import type { Overlay } from '../activities/all';
import type { Frame } from '../layout/frame';
import { useClub } from './kit/context';
import { GoalCard, PuzzleScore } from './puzzles/banner';
import { AnalysisBoard } from './review/board';

/** What an activity draws in the space that it has reserved at the table's edges. */
export function ActivityParts({ overlay, frame }: { overlay: Overlay; frame: Frame }) {
  const { language } = useClub().state;
  switch (overlay.kind) {
    case 'review':
      return (
        frame.panel && (
          <AnalysisBoard key={language} review={overlay} panel={frame.panel} field={frame.field} />
        )
      );
    case 'puzzle':
      return (
        <>
          <PuzzleScore visit={overlay} box={frame.lamp} />
          {frame.banner && <GoalCard visit={overlay} box={frame.banner} />}
        </>
      );
  }
}
