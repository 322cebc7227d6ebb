// A game that has been handed over may be going on on another device. Until it is played here again,
// its clock stands still and leaving it is no loss.
import type { State } from './state';

export const isHandedOver = ({ play, handedOver }: State): boolean => handedOver.includes(play.game.id);

export const withHandedOver = (state: State, id: string): State =>
  state.handedOver.includes(id) ? state : { ...state, handedOver: [...state.handedOver, id] };

export const withTakenBack = (state: State, id: string): State =>
  state.handedOver.includes(id)
    ? { ...state, handedOver: state.handedOver.filter((each) => each !== id) }
    : state;
