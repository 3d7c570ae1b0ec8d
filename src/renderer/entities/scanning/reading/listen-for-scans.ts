import * as z from 'zod/mini';
import { TEXT_FIELD } from '@renderer/lib/commands/use-shortcuts';
import { createSavedStore } from '@renderer/lib/state/local-storage';
import { scanOf, USUAL_LAYOUTS, type Scan } from './scan';
import { createScanReader } from './scan-reader';

/** A scanner that ends with CR and LF presses Enter twice. */
const SECOND_ENTER_MS = 100;

const suspectedLayouts = createSavedStore('scannerLayouts', z.array(z.string()), USUAL_LAYOUTS);

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Gives the function that puts a text field back as it is now, and then types a text in it. */
function rememberField(field: Field): (text?: string) => void {
  const { value, selectionStart, selectionEnd } = field;
  const [start, end] = [selectionStart ?? value.length, selectionEnd ?? value.length];
  return (text) => {
    const wanted = text ? value.slice(0, start) + text + value.slice(end) : value;
    if (field.value === wanted) return;
    // React overrides the element's own setter, and would not count a change made through that.
    Reflect.set(Object.getPrototypeOf(field) as object, 'value', wanted, field);
    field.dispatchEvent(new Event('input', { bubbles: true }));
    if (!text && selectionStart !== null) field.setSelectionRange(start, end);
  };
}

function textFieldOf({ target }: KeyboardEvent): Field | undefined {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && target.matches(TEXT_FIELD) ? target : undefined;
}

/** Alt+3 changes tabs. Outside a field a space presses a button, and a slash opens a search. */
const doesMoreThanType = ({ key, altKey }: KeyboardEvent, field?: Field): boolean =>
  /^[a-z\d]$/i.test(key) ? altKey : !field;

/**
 * Hears a keyboard-wedge scanner wherever the focus is. A scan shows only at its end, so its keys
 * are let through, and taken out of the field again if `take` wants the scan. Otherwise a field
 * marked `data-holds-code` gets the code as it is printed.
 */
export function listenForScans(take: (scan: Scan) => boolean): () => void {
  const read = createScanReader();
  // The focus may move while a scan comes in.
  const typedIn = new Map<Field, (text?: string) => void>();
  let takenAt = -Infinity;

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, shiftKey, altKey, timeStamp } = event;
    // A browser that fills a form in sends a key event without a key. Windows's AltGr is Ctrl+Alt.
    if (!key || event.repeat || event.metaKey || (event.ctrlKey && !altKey)) return;
    const field = textFieldOf(event);
    const hasAltGr = altKey || event.getModifierState('AltGraph');
    const hasCapsLock = event.getModifierState('CapsLock');
    const stroke = { key, code, shiftKey, hasAltGr, hasCapsLock };
    const reading = read({ ...stroke, timeStamp, isInTextField: !!field });

    if (reading.is === 'start') typedIn.clear();
    if (field && !typedIn.has(field)) typedIn.set(field, rememberField(field));
    if (reading.is === 'more' && doesMoreThanType(event, field)) event.preventDefault();

    if (reading.is === 'scan') {
      const scan = scanOf(reading.strokes, suspectedLayouts);
      if (!take(scan)) {
        const isMistyped = scan.code !== reading.strokes.map((one) => one.key).join('');
        if (isMistyped && field?.matches('[data-holds-code]')) typedIn.get(field)?.(scan.code);
        return;
      }
      for (const restore of typedIn.values()) restore();
      takenAt = timeStamp;
    } else if (key !== 'Enter' || timeStamp - takenAt > SECOND_ENTER_MS) {
      // After any other key, an Enter is a person's.
      takenAt = -Infinity;
      return;
    }
    // Or the scanner's Enter would send a form, or press the button that has the focus.
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  window.addEventListener('keydown', onKeyDown, { capture: true });
  return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
}
