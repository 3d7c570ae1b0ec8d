/** Names the device that a request comes from. Its value is percent-encoded. */
export const DEVICE_HEADER = 'shopdesk-device';

/** Stands for the device when money moves through PayPal, and so passes no till. */
export const ONLINE = 'Online';
