import ts from 'typescript';
import { allMembers, globalLackedBy, memberLackedBy, newGlobals } from './built-ins.js';
import { faultOfDeclaration } from './css-check.js';
import { lackedBy, MDN } from './oldest.js';

const ADVICE =
  'Do without it, test for it with `in` or `?.`, or add a polyfill in scripts/browsers/oldest.js.';
/** Attributes that a browser may ignore without harm. */
const HINTS = [
  'autocapitalize',
  'autocorrect',
  'enterkeyhint',
  'inputmode',
  'fetchpriority',
  'capture',
  'size',
];
/** Asking for a type is slow, so it is done for these names alone. */
const SUSPECTS = new Set([
  ...newGlobals(),
  ...allMembers().flatMap(({ name, lacking }) => (lacking ? name : [])),
]);

const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The names that MDN may know a type by: its own, and those of what it extends. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  const holder = type.symbol?.declarations?.[0]?.parent;
  // The static side of a DOM class is an unnamed type: `declare var AbortSignal: { … }`.
  const name = holder && ts.isVariableDeclaration(holder) ? holder.name.getText() : type.symbol?.name;
  return [...(name ? [name.replace(/^Readonly|Constructor$/g, '')] : []), ...bases.flatMap(namesOf)];
}

/** An ESLint rule that finds, by their types, the built-ins and attributes that one of the oldest browsers lacks. */
export const oldestBrowsers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { text, parserServices: services } = context.sourceCode;
    const checker = services.program.getTypeChecker();
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((each) => services.program.isSourceFileDefaultLibrary(each.getSourceFile()));
    const isTested = (name) => new RegExp(`'${name}' in |typeof [\\w.]*\\b${name} [!=]`).test(text);
    const report = (node, name, lacking) => {
      if (lacking && !isTested(name))
        context.report({ node, message: `${name} is missing in ${lacking}. ${ADVICE}` });
    };
    const checkMember = (object, node) => {
      if (!SUSPECTS.has(node.name)) return;
      const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      if (!isBuiltIn(type.getProperty(node.name))) return;
      const owners = namesOf(type);
      const isStatic = !type.isClassOrInterface();
      const found = owners
        .map((owner) => memberLackedBy(owner, node.name, isStatic))
        .find((each) => each !== undefined);
      report(node, node.name, found ?? (owners.includes('globalThis') && globalLackedBy(node.name)));
    };
    return {
      'MemberExpression[computed=false]'(node) {
        const { optional, object, callee } = node.parent;
        if (!(optional && (object ?? callee) === node)) checkMember(node.object, node.property);
      },
      'ObjectPattern > Property[computed=false][key.type="Identifier"]': (node) =>
        checkMember(node.parent, node.key),
      'JSXOpeningElement[name.name=/^[a-z]/] > JSXAttribute'({ name: node, parent }) {
        const key = String(node.name).toLowerCase();
        const feature = MDN.html.global_attributes[key] ?? MDN.html.elements[parent.name.name]?.[key];
        if (!HINTS.includes(key)) report(node, node.name, lackedBy(feature));
      },
      'JSXOpeningElement > JSXIdentifier[name=/^[a-z]/]': (node) =>
        report(node, node.name, lackedBy(MDN.html.elements[node.name])),
      'JSXAttribute[name.name="style"] ObjectExpression > Property[computed=false]'(node) {
        const value = node.value.value ?? node.value.quasis?.map((part) => part.value.raw).join('1') ?? '';
        const message = faultOfDeclaration(kebab(node.key.name ?? node.key.value), String(value));
        if (message) context.report({ node, message });
      },
      'Program:exit'(program) {
        const scope = context.sourceCode.getScope(program);
        const uses = [...scope.through, ...scope.variables.flatMap(({ references }) => references)];
        for (const { identifier: node, isValueReference } of uses)
          if (isValueReference && node.parent.type !== 'TSTypeQuery')
            report(node, node.name, globalLackedBy(node.name));
      },
    };
  },
};
