import postcss from 'postcss';
import { checkCss } from './css-check.js';

const CONTAINERS = '(container-type: size)';
const TRANSFORMS = '(rotate: 0deg)';
const TRANSFORM = /^(translate|rotate|scale)$/;
const COMPOSED = 'translate(var(--translate, 0)) rotate(var(--rotate, 0deg)) scale(var(--scale, 1))';

/** The frame of a game, `hud`, is the whole window, which is turned on its side for players to the left and right, unless it is pinned. */
const SIDEWAYS = "[data-facing='1']:not([data-pinned]), [data-facing='3']:not([data-pinned])";
const TURNED = { width: 'height', height: 'width', portrait: 'landscape', landscape: 'portrait' };

const supports = (params, nodes) => postcss.atRule({ name: 'supports', params }).append(...[nodes].flat());

/** Gives `node` to the browsers that pass `test`, and `fallback` to the others. */
function fork(node, test, fallback) {
  node.replaceWith(supports(test, node.clone()), supports(`not ${test}`, fallback));
}

/** src/ui/kit/units.css gives each of these variables the best value that the browser has. */
function translateUnits(root) {
  root.walkDecls((declaration) => {
    if (/^--(dv|cq)[wh]$/.test(declaration.prop)) return;
    declaration.value = declaration.value.replace(/(-?[\d.]+)((?:dv|cq)[wh])\b/g, 'calc($1 * var(--$2))');
  });
}

function translateContainers(root) {
  const queries = [];
  root.walkAtRules('container', (query) => void (query.params.startsWith('hud ') && queries.push(query)));
  for (const query of queries) {
    const upright = query.params.slice('hud '.length).replaceAll(' or ', ', ');
    const asMedia = (params, page) => {
      const media = query.clone({ name: 'media', params });
      media.walkRules((rule) => {
        const isOutermost = rule.parent.type !== 'rule';
        if (isOutermost) rule.selectors = rule.selectors.map((selector) => `:where(${page}) ${selector}`);
      });
      return media;
    };
    const turned = upright.replace(/width|height|portrait|landscape/g, (word) => TURNED[word]);
    fork(query, CONTAINERS, [asMedia(upright, `html:not(${SIDEWAYS})`), asMedia(turned, SIDEWAYS)]);
  }
}

function translateTransforms(root) {
  const withCommas = ({ value }) => postcss.list.space(value).join(', ');
  const found = [];
  root.walkDecls(TRANSFORM, (declaration) => void found.push(declaration));
  const isFrame = ({ parent }) => parent.parent.name === 'keyframes';
  const animations = new Set(found.filter(isFrame).map(({ parent }) => parent.parent));
  for (const declaration of found.filter((each) => !isFrame(each))) {
    const { prop, value } = declaration;
    fork(declaration, TRANSFORMS, [
      declaration.clone({ prop: `--${prop}`, value: value === 'none' ? 'initial' : withCommas(declaration) }),
      declaration.clone({ prop: 'transform', value: COMPOSED }),
    ]);
  }
  for (const frames of animations) {
    const fallback = frames.clone();
    fallback.walkRules((frame) => {
      const given = {};
      frame.walkDecls(
        TRANSFORM,
        (declaration) => void (given[declaration.prop] = withCommas(declaration.remove())),
      );
      const value = COMPOSED.replace(/var\(--(\w+), \w+\)/g, (usual, prop) => given[prop] ?? usual);
      if (value !== COMPOSED) frame.append(found[0].clone({ prop: 'transform', value }));
    });
    fork(frames, TRANSFORMS, fallback);
  }
}

/** A PostCSS plugin that adds the fallbacks which Vite cannot, and refuses whatever is still too new. */
export const cssForOldest = {
  postcssPlugin: 'oldest-browsers',
  OnceExit(root) {
    translateUnits(root);
    translateTransforms(root);
    translateContainers(root);
    checkCss(root);
  },
};
