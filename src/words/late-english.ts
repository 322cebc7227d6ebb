// Importing this adds the English that only the screens and the review say.
import { SOURCE } from '../../assets/generated/words/en-screens';
import { addEnglish } from './say';

addEnglish(SOURCE);
