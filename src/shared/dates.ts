const formats = new Map<string, Intl.DateTimeFormat>();

/** `YYYY-MM-DD HH:mm` on the clock of the given time zone. */
export function formatDateTime(moment: string | number, timeZone: string): string {
  let format = formats.get(timeZone);
  if (!format) {
    // Swedish writes dates in ISO order.
    format = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'short', timeZone });
    formats.set(timeZone, format);
  }
  return format.format(new Date(moment));
}

/** `YYYY-MM-DD` on the calendar of the given time zone. */
export function formatDate(moment: string | number, timeZone: string): string {
  return formatDateTime(moment, timeZone).slice(0, 10);
}
