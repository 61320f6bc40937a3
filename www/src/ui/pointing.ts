// Pointing at or focusing a floor marks it in every view. Views only say which floor an element
// stands for, with `data-floor`; one style rule does the rest, and nothing is drawn again.

export function markPointedFloors(): void {
  const style = document.head.appendChild(document.createElement('style'));
  const mark = (target: EventTarget | null): void => {
    const element = target instanceof Element ? target.closest('[data-floor]') : null;
    const floor = Number(element?.getAttribute('data-floor'));
    const rule = floor ? `[data-floor="${floor}"]{--ring:var(--pointer)}` : '';
    if (style.textContent !== rule) style.textContent = rule;
  };
  addEventListener('pointerover', (event) => mark(event.target));
  addEventListener('focusin', (event) => mark(event.target));
  addEventListener('focusout', (event) => mark(event.relatedTarget));
}
