import type { ComponentChildren, ComponentProps } from 'preact';
import type { Ranked } from '../../book/standings';
import { numberText } from '../../words/figures';
import { say } from '../../words/say';
import { friendName } from '../../words/table-facts';
import { FriendSeal } from '../friends/friend-seal';
import { Button } from '../kit/parts';

interface MemberRowProps extends Ranked {
  /** Stands under the name. */
  note?: string;
  attributes?: ComponentProps<'li'> & Record<`data-${string}`, string | number>;
  onClick?: () => void;
  children: ComponentChildren;
}

export function MemberRow({ member, rank, note, attributes, onClick, children }: MemberRowProps) {
  const Row = onClick ? Button : 'div';
  return (
    <li class={member.isYou ? 'own' : undefined} {...attributes}>
      <Row class="row friend" onClick={onClick}>
        <b class="rank">{rank && numberText(rank)}</b>
        <FriendSeal friend={member.isYou ? undefined : member} />
        <span class="who">
          <bdi>{member.isYou ? say('rival-you') : friendName(member)}</bdi> <small>{note}</small>
        </span>{' '}
        {children}
      </Row>
    </li>
  );
}
