// As much of XPath 1.0 as Fillip writes for Ape, on the virtual device's views. An expression becomes a function of
// the view, its position and the tree.

const truth = value => (Array.isArray(value) ? value.length > 0 : Boolean(value));
const functions = {
  not: value => !truth(value),
  concat: (...texts) => texts.join(''),
  contains: (text, part) => text.includes(part),
  'starts-with': (text, part) => text.startsWith(part),
  'string-length': text => text.length,
  'substring-after': (text, part) => (text.includes(part) ? text.slice(text.indexOf(part) + part.length) : ''),
  'normalize-space': text => text.replace(/\s+/g, ' ').trim(),
  translate: (text, from, to) =>
    text.replace(/./gs, letter => (from.includes(letter) ? to[from.indexOf(letter)] : letter)),
};
const operators = [
  { or: (a, b) => truth(a) || truth(b) },
  { and: (a, b) => truth(a) && truth(b) },
  { '=': (a, b) => a === b, '!=': (a, b) => a !== b, '<=': (a, b) => a <= b },
];
const within = view => [view, ...(view.children ?? []).flatMap(within)];
const axes = {
  '/descendant-or-self::node': within,
  '/ancestor-or-self::node': (view, all) => all.filter(other => within(other).includes(view)),
};

function compile(xpath) {
  const tokens = xpath.match(/'[^']*'|"[^"]*"|\/\/node|\/[\w-]+::node|@?[\w-]+|[!<]=|\S/g);
  const skip = token => tokens[0] === token && tokens.shift();
  const expression = (level = 0) => {
    if (level === operators.length) return path();
    let result = expression(level + 1);
    while (Object.hasOwn(operators[level], tokens[0])) {
      const [left, combine, right] = [result, operators[level][tokens.shift()], expression(level + 1)];
      result = context => combine(left(context), right(context));
    }
    return result;
  };
  const path = () => {
    let result = primary();
    for (;;) {
      const [before, axis] = [result, axes[tokens[0]]];
      if (axis && tokens.shift()) {
        result = context => [...new Set(before(context).flatMap(view => axis(view, context.all)))];
      } else if (skip('[')) {
        const test = expression();
        skip(']');
        const passes = (value, at) => (typeof value === 'number' ? value === at + 1 : truth(value));
        result = context => before(context).filter((view, at) => passes(test({ ...context, view }), at));
      } else return result;
    }
  };
  const primary = () => {
    const token = tokens.shift();
    if (token === '//node') return ({ all }) => all;
    if (/^\d/.test(token)) return () => Number(token);
    if (/^['"]/.test(token)) return () => token.slice(1, -1);
    if (token.startsWith('@')) return ({ view, attributesOf }) => attributesOf(view)[token.slice(1)];
    const apply = token === '(' ? value => value : skip('(') && functions[token];
    const parts = [expression()];
    while (skip(',')) parts.push(expression());
    skip(')');
    return context => apply(...parts.map(part => part(context)));
  };
  return expression();
}

const compiled = new Map();

export function selectByXpath(xpath, root, attributesOf) {
  if (!compiled.has(xpath)) compiled.set(xpath, compile(xpath));
  return compiled.get(xpath)({ all: within(root), attributesOf });
}
