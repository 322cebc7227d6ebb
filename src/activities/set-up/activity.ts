import type { Activity } from '../activity';
import { setUpActions } from './actions';
import { questionFor } from './judging';
import { reduceSetUp } from './reduce';
import { isAt, type SetUp, type SetUpCommand } from './set-up';
import { restoreSetUp, saveSetUp } from './snapshot';
import { setUpTable } from './table';
import { setUpStatus } from './wording';

export const setUpActivity: Activity<SetUp, SetUpCommand> = {
  reduce: reduceSetUp,
  table: setUpTable,
  actions: setUpActions,
  status: setUpStatus,
  question: (setUp) => (isAt(setUp, 'judging') ? questionFor(setUp) : undefined),
  snapshot: { save: saveSetUp, restore: restoreSetUp },
};
