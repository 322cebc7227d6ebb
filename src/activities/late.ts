// The review's code is not needed for a first move. Importing this adds it to the activities.
import '../words/late-english';
import { addReview } from './all';
import { reviewActivity } from './review/activity';

addReview(reviewActivity);
