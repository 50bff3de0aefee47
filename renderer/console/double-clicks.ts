/**
 * Makes a double click on a button count once. Its second click would otherwise act again, turn a switch
 * back, or land on whatever has taken the button's place. A button that is meant to be clicked in quick
 * succession is marked `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  let last: Element | null = null;
  const check = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    const isStray = event.detail === 2 && (button !== last || button?.hasAttribute('aria-pressed'));
    if (button && (isStray || (event.detail > 1 && !button.hasAttribute('data-repeats')))) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = button;
  };
  addEventListener('click', check, { capture: true });
}
