import { parseSync, Visitor } from 'vite';
import { allMembers, globalLackedBy, memberLackedBy } from './built-ins.js';
import { lackedBy, MDN } from './oldest.js';

const { regular_expressions: patterns, builtins } = MDN.javascript;

/** No tool translates a regular expression. */
const PATTERN_SYNTAX = [
  ['a lookbehind', /(^|[^\\])\(\?<[=!]/, patterns.lookbehind_assertion],
  ['a modifier', /(^|[^\\])\(\?[ims-]+:/, patterns.modifier],
  ['the flag v', /\/[a-z]*v[a-z]*$/, builtins.RegExp.unicodeSets],
];

let newMethods;

/** Without types, a method is known by its name alone, so only a name that no older built-in has can tell. */
function methodLackedBy(name) {
  if (!newMethods) {
    const members = allMembers();
    newMethods = new Map(members.map((member) => [member.name, member.lacking]));
    for (const member of members)
      if (!memberLackedBy(member.owner, member.name, member.isStatic)) newMethods.delete(member.name);
  }
  return newMethods.get(name);
}

const nameOf = (node) => (node.type === 'MemberExpression' ? node.property.name : node.name);
const textOf = (node) =>
  node?.regex?.pattern ?? node?.value ?? node?.quasis?.map(({ value }) => value.cooked).join('');

/** What a module uses that is too new, each with the browsers that lack it, and the names that it defines or tests for. */
export function usesIn(code) {
  const [syntax, builtIns, known] = [new Map(), new Map(), new Set()];
  const use = (name, lacking) => lacking && builtIns.set(name, lacking);
  const know = (...nodes) => nodes.forEach((node) => node && known.add(nameOf(node) ?? node.value));
  const checkPattern = (source, flags) => {
    for (const [name, sign, feature] of PATTERN_SYNTAX)
      if (sign.test(`${source}/${flags ?? ''}`) && lackedBy(feature)) syntax.set(name, lackedBy(feature));
  };
  const onCall = ({ callee, optional, arguments: [first, second] }) => {
    if (optional) know(callee);
    if (callee.name === 'RegExp') checkPattern(textOf(first), textOf(second));
    else if (callee.name) use(callee.name, globalLackedBy(callee.name));
    else if (callee.property && !callee.computed) use(nameOf(callee), methodLackedBy(nameOf(callee)));
  };
  const onFunction = ({ id, params }) => know(id, ...params);
  new Visitor({
    Literal: ({ regex }) => regex && checkPattern(regex.pattern, regex.flags),
    CallExpression: onCall,
    NewExpression: onCall,
    MemberExpression({ object: { name }, property, computed }) {
      if (computed || !name) return;
      if (['window', 'self', 'globalThis'].includes(name)) use(property.name, globalLackedBy(property.name));
      else if (/^[A-Z]/.test(name) && globalLackedBy(name)) use(name, globalLackedBy(name));
      else
        use(
          property.name,
          memberLackedBy({ navigator: 'Navigator', document: 'Document' }[name] ?? name, property.name, true),
        );
    },
    UnaryExpression: ({ operator, argument }) => ['typeof', '!'].includes(operator) && know(argument),
    BinaryExpression: ({ operator, left }) => operator === 'in' && know(left),
    LogicalExpression: ({ left, right }) => know(left, right),
    IfStatement: ({ test }) => know(test),
    ConditionalExpression: ({ test }) => know(test),
    AssignmentExpression: ({ left }) => know(left),
    VariableDeclarator: ({ id }) => know(id),
    Property: ({ key }) => know(key),
    MethodDefinition: ({ key }) => know(key),
    ClassDeclaration: ({ id }) => know(id),
    FunctionDeclaration: onFunction,
    FunctionExpression: onFunction,
    ArrowFunctionExpression: onFunction,
  }).visit(parseSync('module.js', code).program);
  return { syntax, builtIns, known };
}
