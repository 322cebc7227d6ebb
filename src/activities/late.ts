// A first move needs neither the review nor the set-up. Importing this adds them to the activities.
import '../words/late-english';
import { addLateActivities } from './all';
import { reviewActivity } from './review/activity';
import { setUpActivity } from './set-up/activity';

addLateActivities({ review: reviewActivity, setUp: setUpActivity });
