import { createScanReader } from './scan-reader';

/** A scanner that ends with CR and LF presses Enter twice. */
const SECOND_ENTER_MS = 100;

/** Gives the function that puts a text field back as it is now. */
function rememberField(field: EventTarget | null): (() => void) | undefined {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
  const { value, selectionStart, selectionEnd } = field;
  return () => {
    if (field.value === value) return;
    // React overrides the element's own setter, and would not count a change made through that.
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
    field.dispatchEvent(new Event('input', { bubbles: true }));
    if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
  };
}

/**
 * Hears a keyboard-wedge scanner wherever the focus is. A scan shows only at its end, so its keys
 * are let through, and taken out of the field again if `take` wants the code.
 */
export function listenForScans(take: (code: string) => boolean): () => void {
  const read = createScanReader();
  let restoreField: (() => void) | undefined;
  let takenAt = -Infinity;

  function onKeyDown(event: KeyboardEvent): void {
    // A browser that fills a form in sends a key event without a key.
    if (!event.key || event.repeat || event.ctrlKey || event.metaKey) return;
    const reading = read(event);
    if (reading.is === 'start') restoreField = rememberField(event.target);
    if (reading.is === 'scan' && take(reading.code)) {
      restoreField?.();
      takenAt = event.timeStamp;
    } else if (event.key !== 'Enter' || event.timeStamp - takenAt > SECOND_ENTER_MS) {
      return;
    }
    // Or the scanner's Enter would send a form, or press the button that has the focus.
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  window.addEventListener('keydown', onKeyDown, { capture: true });
  return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
}
