/**
 * Text that is cut off, spills out of its button, leaves the screen, or lies over the map, a control or other text.
 * With a dialog open, only the dialog is read. Text on a canvas or in a form field is not seen.
 */
export function textFaults(page): Promise<string[]> {
  return page.evaluate(async () => {
    const SLACK = 1.5;
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    // Asking for a box starts the loading of any font that the text needs.
    root.getBoundingClientRect();
    await document.fonts.ready;

    const lineOf = (element) => (element ? [element, ...lineOf(element.parentElement)] : []);
    const isShown = (element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      lineOf(element).every((each) => getComputedStyle(each).clipPath !== 'inset(50%)');
    const outAcross = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
    const outDown = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

    /** A box for each line. A font's own box is far taller than its letters, so only the middle is kept. */
    function linesOf(node) {
      const range = new Range();
      range.selectNodeContents(node);
      const { fontSize, writingMode } = getComputedStyle(node.parentElement);
      const size = 0.6 * parseFloat(fontSize);
      return [...range.getClientRects()].map(({ x, y, width, height }) =>
        writingMode === 'horizontal-tb'
          ? new DOMRect(x, y + (height - size) / 2, width, size)
          : new DOMRect(x + (width - size) / 2, y, size, height),
      );
    }

    const texts = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const [element, words] = [node.parentElement, node.textContent.trim()];
      if (words && !element.closest('svg, select, textarea') && isShown(element))
        texts.push(...linesOf(node).map((box) => ({ node, element, words, box })));
    }

    const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
    const obstacles = [...root.querySelectorAll('button, .button, input, select, .hud-frame')].filter(
      isShown,
    );
    const faults = new Set<string>();
    for (const { node, element, words, box } of texts) {
      const report = (fault) => faults.add(`“${words}” ${fault}`);
      if (outAcross(box, screen)) report('leaves the screen');
      for (const outer of lineOf(element)) {
        const { overflowX, overflowY, position } = getComputedStyle(outer);
        const frame = outer.getBoundingClientRect();
        // Scrolling down to read is fine, except in a game; scrolling sideways never is.
        const scrolls = /auto|scroll/.test(overflowY) && !outer.closest('.hud');
        if (overflowX !== 'visible' && outAcross(box, frame)) report('is clipped');
        if (overflowY !== 'visible' && !scrolls && outDown(box, frame)) report('is clipped');
        if (outer.matches('button, .button') && (outAcross(box, frame) || outDown(box, frame)))
          report('spills out of its button');
        if (scrolls || position === 'fixed') break;
      }
      // A bar that sticks to the edge is meant to cover what scrolls under it.
      const layerOf = (each) => lineOf(each).find((outer) => getComputedStyle(outer).position === 'sticky');
      const hits = (other, otherBox) => meet(box, otherBox) && layerOf(other) === layerOf(element);
      for (const other of obstacles) {
        if (!other.contains(element) && hits(other, other.getBoundingClientRect()))
          report(other.matches('.hud-frame') ? 'lies over the map' : 'lies over a control');
      }
      for (const other of texts) {
        if (other.node !== node && hits(other.element, other.box)) report(`lies over “${other.words}”`);
      }
    }
    return [...faults];
  });
}
