// Finds what a built file uses that one of the oldest browsers lacks, by MDN's compatibility data.

import compatibility from '@mdn/browser-compat-data/forLegacyNode';
import * as csstree from 'css-tree';
import { parseSync, Visitor } from 'vite';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers';

const { api, css, javascript } = compatibility;

/** `hasPrefixed` tells whether the file also has the feature under a browser's own prefix. */
function isLacking(feature, hasPrefixed = () => false) {
  if (!feature?.__compat) return false;
  const isIn = (oldest) => (entry) =>
    Number.parseFloat(String(entry.version_added).replace('≤', '')) <= oldest &&
    !(Number.parseFloat(entry.version_removed) <= oldest) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || hasPrefixed(entry.prefix));
  return Object.entries(OLDEST_BROWSERS).some(
    ([browser, oldest]) => ![feature.__compat.support[browser]].flat().some(isIn(oldest)),
  );
}

const childrenOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');
const descendantsOf = (feature) =>
  childrenOf(feature).flatMap((child) => [child, ...descendantsOf(child[1])]);

/** Functions and units lie at any depth of the data. Of two with one name, the shallower stands. */
const CSS_TYPES = new Map([...descendantsOf(css.types).reverse(), ...childrenOf(css.types)]);

function cssFeatureOf(node, declaration) {
  const property = css.properties[declaration?.property];
  switch (node.type) {
    case 'Declaration':
      return [node.property, css.properties[node.property]];
    case 'Identifier':
      return [`${declaration?.property}: ${node.name}`, property?.[node.name]];
    case 'Operator':
      return ['content: /', node.value === '/' && property?.alt_text];
    case 'Function':
      return [`${node.name}()`, CSS_TYPES.get(node.name)];
    case 'Dimension':
      return [node.unit, css.types.length[node.unit]];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, css.selectors[node.name]];
    case 'Atrule':
      return [`@${node.name}`, css['at-rules'][node.name]];
    case 'Feature':
      return [`(${node.name})`, css['at-rules'].media[node.name]];
    default:
      return [];
  }
}

/** What stands under `@supports` has asked first. The build itself undoes nesting, and newer syntax in scripts. */
export function lackedByCss(text) {
  const lacked = new Set();
  csstree.walk(csstree.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return csstree.walk.skip;
    const [name, feature] = cssFeatureOf(node, this.declaration);
    const isForOneBrowser = /^:?-/.test(name);
    if (!isForOneBrowser && isLacking(feature, (prefix) => text.includes(prefix + name))) lacked.add(name);
  });
  return [...lacked];
}

const GLOBALS = { ...api, ...Object.fromEntries(childrenOf(api.Window)), ...javascript.builtins };
const OWNERS = {
  ...GLOBALS,
  window: GLOBALS,
  navigator: api.Navigator,
  document: api.Document,
  crypto: api.Crypto,
};

const COMMON_TYPES = [
  ...['Array', 'String', 'Set', 'Map', 'Promise', 'TypedArray', 'Uint8Array'],
  ...['Element', 'HTMLElement', 'HTMLDialogElement', 'Document', 'Blob', 'CanvasRenderingContext2D'],
];
const MEMBERS = COMMON_TYPES.flatMap((type) => childrenOf(GLOBALS[type]));
const OLD_METHODS = new Set(MEMBERS.filter(([, feature]) => !isLacking(feature)).map(([name]) => name));
/** The type of an object is unknown, so a method is told by its name: one that no common type has in every browser. */
const NEW_METHODS = new Set(MEMBERS.map(([name]) => name).filter((name) => !OLD_METHODS.has(name)));

export function lackedByScript(text) {
  const lacked = new Set();
  const checkGlobal = ({ name }) => isLacking(GLOBALS[name]) && name.length > 3 && lacked.add(name);
  new Visitor({
    MemberExpression({ object, property, computed }) {
      const owner = OWNERS[object.name];
      if (computed || !owner) return;
      const feature = owner[property.name] ?? owner[`${property.name}_static`];
      if (isLacking(feature)) lacked.add(`${object.name}.${property.name}`);
    },
    CallExpression({ callee }) {
      if (callee.type === 'Identifier') checkGlobal(callee);
      else if (NEW_METHODS.has(callee.property?.name)) lacked.add(`.${callee.property.name}()`);
    },
    NewExpression: ({ callee }) => callee.type === 'Identifier' && checkGlobal(callee),
  }).visit(parseSync('built.js', text).program);
  return [...lacked];
}
