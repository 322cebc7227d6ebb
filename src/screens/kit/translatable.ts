// A browser that translates the page swaps each text node for elements of its own. Preact would go on
// updating the node that was taken out, and the screen would freeze. So Preact is never given a text node:
// text is set as an element's `textContent`, which replaces whatever stands there.

import { type ComponentChild, Fragment, h, options, type VNode } from 'preact';

const isText = (child: unknown): child is string | number =>
  typeof child === 'string' || typeof child === 'number';
const isNothing = (child: unknown): boolean =>
  child === null || child === undefined || typeof child === 'boolean';

/** Text that stands beside elements gets one of its own, which has no box. Spaces alone are never translated. */
function wrapped(child: ComponentChild): ComponentChild {
  if (Array.isArray(child)) return child.map(wrapped);
  return isText(child) && String(child).trim() ? h('plain-text', null, child) : child;
}

function withoutTextNodes(vnode: VNode<{ children?: ComponentChild; textContent?: string }>): void {
  const { type, props } = vnode;
  if (props.children === undefined || (typeof type !== 'string' && type !== Fragment)) return;
  const children = [props.children].flat(2).filter((child) => !isNothing(child));
  if (type === Fragment || !children.every(isText) || children.length === 0) {
    props.children = wrapped(props.children);
  } else if (type === 'text') {
    // In SVG, Preact would make an attribute of the property, so there the element is made anew.
    vnode.key = `${vnode.key} ${children.join('')}`;
  } else {
    props.textContent = children.join('');
    props.children = undefined;
  }
}

export function keepTranslatable(): void {
  options.vnode = withoutTextNodes;
}
