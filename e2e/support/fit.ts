/** Finds what does not fit on the screen as it stands. */

export async function misfits(page) {
  // Sizes that scripts measure follow the window by a frame or two. An observer reports on a real frame,
  // which a held clock cannot stop.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++)
      await new Promise((resolve) =>
        new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement),
      );
  });
  return [...(await strayBoxes(page)), ...(await cutText(page))];
}

/** What sticks out of the window or out of its own box, and tiles that lie under a key or the result. */
function strayBoxes(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const scrollsIn = (element) =>
      element !== null &&
      (element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY)
        ? true
        : scrollsIn(element.parentElement));
    const isOutside = (element) => {
      const { left, right, top, bottom } = box(element);
      return (
        left < -1 ||
        right > innerWidth + 1 ||
        (!scrollsIn(element.parentElement) && (top < -1 || bottom > innerHeight + 1))
      );
    };
    /** What can be seen of an element inside whatever scrolls it. */
    const seen = (element) => {
      let frame = element.parentElement;
      while (frame && !/auto|scroll/.test(getComputedStyle(frame).overflowY)) frame = frame.parentElement;
      const [own, outer] = [box(element), box(frame ?? element)];
      return {
        left: own.left,
        right: own.right,
        top: Math.max(own.top, outer.top),
        bottom: Math.min(own.bottom, outer.bottom),
      };
    };
    const overlap = (a, b) =>
      a.top < a.bottom &&
      a.left < b.right - 1 &&
      b.left < a.right - 1 &&
      a.top < b.bottom - 1 &&
      b.top < a.bottom - 1;
    const others = all('[data-key], [data-outcome] > *, [data-clock], [data-pool-count], hgroup');
    return [
      ...all('[data-tile], button, h1, h2, dialog, select, input').filter(isOutside),
      ...all('.button, dialog > section, [data-game], main').filter(
        (element) => element.scrollWidth > element.clientWidth + 1,
      ),
      ...all('[data-board]').filter((board) =>
        others.some((other) => !board.contains(other) && overlap(seen(board), box(other))),
      ),
    ].map((element) => element.outerHTML.slice(0, 120));
  });
}

/** Text that is clipped, spills out of its box, or breaks inside a word. */
function cutText(page) {
  return page.evaluate(() => {
    const faults = [];
    const range = document.createRange();
    /** Longer than any word, so a name that a player gave, which may be shortened or broken. */
    const ENDLESS = /\p{L}{30}/u;
    const isUnseen = (element) =>
      !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ||
      element.closest('.unseen, [data-tile], svg, select, textarea');

    /** Looks outwards from the text, as far as whatever scrolls it or takes it out of the flow. */
    const isCut = (text, element) => {
      const { display, position, overflowX, overflowY, fontSize } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      // A line's box is taller than its letters.
      const leading = parseFloat(fontSize) / 4;
      const isBox = !['inline', 'contents'].includes(display);
      if (isBox && (text.left < box.left - 1 || text.right > box.right + 1)) return true;
      if (
        /hidden|clip/.test(overflowY) &&
        (text.top < box.top - leading || text.bottom > box.bottom + leading)
      )
        return true;
      const isLast =
        /auto|scroll/.test(overflowX + overflowY) ||
        /absolute|fixed/.test(position) ||
        element === document.body;
      return !isLast && isCut(text, element.parentElement);
    };
    const isBroken = (node, { index, 0: word }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    };
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      if (!node.data.trim() || ENDLESS.test(node.parentElement.textContent) || isUnseen(node.parentElement))
        continue;
      range.selectNodeContents(node);
      if (isCut(range.getBoundingClientRect(), node.parentElement)) faults.push(`cut: ${node.data}`);
      else if (
        range.getClientRects().length > 1 &&
        [...node.data.matchAll(/\p{L}+/gu)].some((word) => isBroken(node, word))
      )
        faults.push(`broken: ${node.data}`);
    }

    // The text of a field is out of the DOM's reach, so it is measured.
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    const ARROW = 16;
    for (const field of document.querySelectorAll('select, input[placeholder]')) {
      if (!field.checkVisibility()) continue;
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, appearance } =
        getComputedStyle(field);
      const text = field.placeholder ?? field.selectedOptions[0]?.text ?? '';
      const arrow = field.selectedOptions && appearance !== 'none' ? ARROW : 0;
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
      if (!ENDLESS.test(text) && pen.measureText(text).width > room + 1) faults.push(`cut: ${text}`);
    }
    return faults;
  });
}
