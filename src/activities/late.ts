// A first move needs no activity but the game. Importing this adds the others.
import '../words/late-english';
import { addLateActivities } from './all';
import { puzzleActivity } from './puzzle/activity';
import { reviewActivity } from './review/activity';
import { setUpActivity } from './set-up/activity';

addLateActivities({ puzzle: puzzleActivity, review: reviewActivity, setUp: setUpActivity });
