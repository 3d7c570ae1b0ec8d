/** The part of a key event that tells a scanner from a person. */
export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'timeStamp'>;

export type Reading = { is: 'start' | 'nothing' } | { is: 'scan'; code: string };

/** Scanners send a key every 5 to 30 ms, and a quick typist one every 100 ms. */
const MEAN_GAP_MS = 60;
/** A wireless scanner may stall for a moment. */
const LONGEST_GAP_MS = 300;
const SHORTEST_CODE = 4;

const MODIFIERS = ['Shift', 'CapsLock'];
/** Without one of these nothing says that ORD100 is not the start of ORD1001. */
const END_KEYS = ['Enter', 'Tab'];

/** A scanner presses the keys of a US keyboard, which another layout turns into other characters. */
function characterOf({ key, code }: KeyPress): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (key.length === 1 ? key : undefined);
}

/** Gives a function that is fed every key, and tells where a scan may start and where one ends. */
export function createScanReader(): (press: KeyPress) => Reading {
  let code = '';
  let startedAt = 0;
  let lastAt = 0;

  return (press) => {
    if (MODIFIERS.includes(press.key)) return { is: 'nothing' };
    const soFar = press.timeStamp - lastAt > LONGEST_GAP_MS ? '' : code;
    const character = characterOf(press);
    lastAt = press.timeStamp;
    code = character ? soFar + character : '';

    if (character && soFar === '') {
      startedAt = lastAt;
      return { is: 'start' };
    }
    const isScan =
      END_KEYS.includes(press.key) &&
      soFar.length >= SHORTEST_CODE &&
      (lastAt - startedAt) / soFar.length <= MEAN_GAP_MS;
    return isScan ? { is: 'scan', code: soFar } : { is: 'nothing' };
  };
}
