// Fails if the catalogue has a message that neither the code nor another message uses.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const SAYERS = ['say', 'tell'];
const read = (path) => readFileSync(path, 'utf8');
const catalogues = read('src/words/en.ftl') + read('src/words/command-line.ftl');
const ids = [...catalogues.matchAll(/^([a-z][\w-]*) =/gm)].map(([, id]) => id);

const { options } = ts.parseJsonConfigFileContent(JSON.parse(read('tsconfig.json')), ts.sys, '.');
const program = ts.createProgram(ts.sys.readDirectory('src', ['.ts', '.tsx']), options);
const checker = program.getTypeChecker();

const valuesOf = (type) =>
  (type.isUnion() ? type.types : [type]).flatMap((each) => (each.isLiteral() ? [each.value] : []));

const used = new Set();
function visit(node) {
  // A literal is a message's id wherever it stands, and a template only by the values that its type allows.
  if (ts.isStringLiteral(node)) used.add(node.text);
  if (
    ts.isTemplateExpression(node) &&
    (node.head.text.endsWith('-') || SAYERS.includes(node.parent.expression?.text))
  ) {
    const spell = (starts, { expression, literal }) =>
      starts.flatMap((start) =>
        valuesOf(checker.getTypeAtLocation(expression)).map((value) => start + value + literal.text),
      );
    for (const id of node.templateSpans.reduce(spell, [node.head.text])) used.add(id);
  }
  if (ts.isCallExpression(node) && node.expression.text === 'sayCase') {
    const [group, data] = node.arguments;
    const type = checker.getTypeAtLocation(data);
    for (const each of type.isUnion() ? type.types : [type])
      for (const kind of valuesOf(checker.getTypeOfSymbol(each.getProperty('kind'))))
        used.add(`${group.text}-${kind}`);
  }
  ts.forEachChild(node, visit);
}
for (const file of program.getSourceFiles()) if (!file.fileName.includes('node_modules')) visit(file);

const elsewhere = [
  ...catalogues.matchAll(/[{(]\s*([a-z][\w-]*)\s*[})]/g),
  ...read('index.html').matchAll(/%([a-z-]+)%/g),
  ...(read('vite.config.ts') + read('scripts/make-words.mjs')).matchAll(/message\('([a-z-]+)'/g),
].map(([, id]) => id);
const unused = ids.filter((id) => !used.has(id) && !elsewhere.includes(id));
if (unused.length > 0) throw new Error(`No code uses these messages: ${unused.join(', ')}.`);
