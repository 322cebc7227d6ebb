// Importing this adds the English that only the screens say.
import { SOURCE } from '../../../assets/generated/words/en-screens';
import { addEnglish } from '../../words/say';

addEnglish(SOURCE);
