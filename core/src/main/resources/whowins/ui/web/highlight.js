// @ts-nocheck
// How the editor colours and indents the rules language.

const words = text => new Set(text.split(' '));

const DECLARATIONS = words('players const cases given require var starts def parts move both end stuck forever played print between claim');
const KEYWORDS = words('let if else for split gain again in and or not iff where wins draw score of');
const ATOMS = words('true false first second nobody me other winner value grundy best points case');
const INDENT = 4;

function name(stream) {
  const word = stream.current();
  if (DECLARATIONS.has(word)) return 'declaration';
  if (KEYWORDS.has(word)) return 'keyword';
  if (ATOMS.has(word)) return 'atom';
  return stream.peek() === '(' ? 'call' : null;
}

function token(stream, line) {
  if (stream.sol()) line.indent = stream.indentation();
  if (stream.eatSpace()) return null;
  if (stream.match(/^#.*/)) return 'comment';
  line.opensBlock = stream.peek() === ':';
  if (stream.match(/^"(?:[^"\\]|\\.)*"?|^'(?:[^'\\]|\\.)*'?/)) return 'string';
  if (stream.match(/^\d\w*/)) return 'number';
  if (stream.match(/^[\p{L}_][\p{L}\p{N}_]*/u)) return name(stream);
  stream.next();
  return null;
}

export const rulesMode = () => ({
  startState: () => ({ indent: 0, opensBlock: false }),
  token,
  blankLine(line) {
    Object.assign(line, { indent: 0, opensBlock: false });
  },
  indent: line => line.indent + (line.opensBlock ? INDENT : 0),
});
