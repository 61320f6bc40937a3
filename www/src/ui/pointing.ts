// Pointing at or focusing a node marks it in every view. Views only say which node an element
// stands for, with `data-node`; one style rule does the rest, and nothing is drawn again.

export function markPointedNodes(): void {
  const style = document.head.appendChild(document.createElement('style'));
  const mark = (target: EventTarget | null): void => {
    const element = target instanceof Element ? target.closest('[data-node]') : null;
    const node = Number(element?.getAttribute('data-node'));
    const rule = node ? `[data-node="${node}"]{--ring:var(--pointer)}` : '';
    if (style.textContent !== rule) style.textContent = rule;
  };
  addEventListener('pointerover', (event) => mark(event.target));
  addEventListener('focusin', (event) => mark(event.target));
  addEventListener('focusout', (event) => mark(event.relatedTarget));
}
