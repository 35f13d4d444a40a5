/** Runs in the page, so it can use nothing from outside itself. */
async function findFaults(): Promise<string[]> {
  /** Pixels. */
  const SLACK = 1.5;
  const TOUCH = 44;
  const LEAST_MAP = 100;
  /** A player's name over a row of regions with their cards. */
  const LEAST_TABLE = 130;
  const CONTROLS = 'button, .button, summary, input, select, textarea';
  /** In a game everything must be in sight at once, except what is in these. */
  const SCROLLS_IN_GAME =
    '.count-sheet, .country-list, .puzzle-ending, .pw-cloth, .pw-guide, .pw-log .pw-lines';
  /** Nothing else may scroll sideways. */
  const SCROLLS_SIDEWAYS = '.pw-cards, .coach-points';
  const MAY_LIE_OVER_MAP = '.sg-gauge, .sg-score';

  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isGame = root.querySelector('.game, .pw-table') !== null;
  // Asking for a box starts the loading of any font that the text needs, and scripts get a frame to fit things in.
  root.getBoundingClientRect();
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const { facing, pinned } = document.documentElement.dataset;
  const isTurned = Number(facing) % 2 === 1 && (pinned === undefined || root !== document.body);

  const lines = new Map([[null, []]]);
  /** An element and its ancestors, each read once. */
  function lineOf(element) {
    if (!lines.has(element)) {
      const { clipPath, overflow, overflowY, position } = getComputedStyle(element);
      const own = {
        outer: element,
        frame: element.getBoundingClientRect(),
        isHidden: clipPath === 'inset(50%)',
        isButton: element.matches('button, .button'),
        isFixed: position === 'fixed',
        clips: overflow !== 'visible',
        scrolls: isGame ? element.matches(SCROLLS_IN_GAME) : /auto|scroll/.test(overflowY),
        // A banner, or a bar that sticks to the edge, is meant to cover what scrolls under it.
        floats: position === 'sticky' || element.matches('.banner'),
      };
      lines.set(element, [own, ...lineOf(element.parentElement)]);
    }
    return lines.get(element);
  }
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !lineOf(element).some(({ isHidden }) => isHidden);
  const outInX = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const outInY = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const [outAcross, outDown] = isTurned ? [outInY, outInX] : [outInX, outInY];
  const common = (a, b) => {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [width, height] = [Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y];
    return width > SLACK && height > SLACK ? new DOMRect(x, y, width, height) : null;
  };

  /** A box for each line. A font's own box is far taller than its letters, so only the middle is kept. */
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const { fontSize, writingMode } = getComputedStyle(node.parentElement);
    const size = 0.6 * parseFloat(fontSize);
    return [...range.getClientRects()].map(({ x, y, width, height }) =>
      isTurned || writingMode !== 'horizontal-tb'
        ? new DOMRect(x + (width - size) / 2, y, size, height)
        : new DOMRect(x, y + (height - size) / 2, width, size),
    );
  }

  const things = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [element, words] = [node.parentElement, node.textContent.trim()];
    if (words && !element.closest('svg, select, textarea') && isShown(element))
      things.push(...linesOf(node).map((box) => ({ node, element, box, name: `“${words.slice(0, 40)}”` })));
  }
  for (const control of [...root.querySelectorAll(CONTROLS)].filter(isShown)) {
    // A finger meets a tick or a file field through its label.
    const isInLabel = control.matches('[type=checkbox], [type=radio], [type=file]');
    const element = (isInLabel && control.closest('label')) || control;
    const words = element.ariaLabel ?? (element.textContent.trim() || element.localName);
    const box = element.getBoundingClientRect();
    things.push({ node: element, element, box, name: `[${words.slice(0, 40)}]`, isControl: true });
  }
  for (const element of root.querySelectorAll('.hud-frame'))
    things.push({
      node: element,
      element,
      box: element.getBoundingClientRect(),
      name: 'the map',
      isMap: true,
    });

  const faults = new Set<string>();
  if (root.querySelector('.pw-cloth')?.offsetHeight < LEAST_TABLE) faults.add('the table is a strip');
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  for (const thing of things) {
    const { element, box, name, isControl, isMap } = thing;
    const report = (fault) => faults.add(`${name} ${fault}`);
    if (isMap && Math.min(box.width, box.height) < LEAST_MAP) report('has no room');
    if (isControl && Math.min(element.offsetWidth, element.offsetHeight) < TOUCH) report('is too small');
    // What has been scrolled out of sight meets nothing.
    thing.seen = box;
    let [mayLeaveAcross, mayLeaveDown] = [false, false];
    const outers = lineOf(isControl ? element.parentElement : element);
    for (const { outer, frame, isButton, isFixed, clips, scrolls } of outers) {
      if (isButton && (outAcross(box, frame) || outDown(box, frame))) report('spills out of its button');
      if (clips) {
        mayLeaveAcross ||= outer.matches(SCROLLS_SIDEWAYS);
        mayLeaveDown ||= scrolls;
        if ((!mayLeaveAcross && outAcross(box, frame)) || (!mayLeaveDown && outDown(box, frame)))
          report('is clipped');
        thing.seen &&= common(thing.seen, frame);
      }
      if (isFixed) break;
    }
    if ((!mayLeaveAcross && outAcross(box, screen)) || (isGame && !mayLeaveDown && outDown(box, screen)))
      report('leaves the screen');
    thing.layer = lineOf(element).find(({ floats }) => floats)?.outer;
  }

  const seen = things.filter((thing) => thing.seen);
  const holds = (a, b) =>
    a.isMap ? b.element.closest(MAY_LIE_OVER_MAP) : a.isControl && a.element.contains(b.node);
  seen.forEach((a, at) => {
    for (const b of seen.slice(at + 1)) {
      if (a.node === b.node || a.layer !== b.layer || !common(a.seen, b.seen)) continue;
      if (!holds(a, b) && !holds(b, a)) faults.add(`${a.name} overlaps ${b.name}`);
    }
  });

  // Anything may lie over words, also what lets a finger through.
  const airy = [...root.querySelectorAll('*')].filter(
    (each) => getComputedStyle(each).pointerEvents === 'none',
  );
  const own = airy.map(({ style }) => style.pointerEvents);
  for (const { style } of airy) style.pointerEvents = 'auto';
  for (const { element, name, layer, isControl, isMap, seen: box } of seen) {
    const stack = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const above = stack
      .slice(0, Math.max(0, stack.indexOf(element)))
      .filter((each) => !(isControl && element.contains(each)));
    const hides = (each) =>
      getComputedStyle(each).backgroundColor !== 'rgba(0, 0, 0, 0)' &&
      lineOf(each).find(({ floats }) => floats)?.outer === layer;
    if (!isMap && above.some(hides)) faults.add(`${name} is covered`);
  }
  airy.forEach(({ style }, at) => (style.pointerEvents = own[at]));
  return [...faults];
}

/**
 * Text and controls that overlap, are cut off or covered, or leave the screen, and controls too small for a finger.
 * With a dialog open, only the dialog is read. Text on a canvas or in a form field is not seen.
 */
export function layoutFaults(page): Promise<string[]> {
  return page.evaluate(findFaults);
}
