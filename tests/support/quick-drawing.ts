/** Chromium flags. An emulated GPU is slow, and a click can miss a dialog that is still zooming in. */
export const QUICK_DRAWING = ['--disable-gpu', '--force-prefers-reduced-motion'];
