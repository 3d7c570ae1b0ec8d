/** Every stated limit on input. The manual lists them; forms and schemas read them from here. */
export const LIMITS = {
  nameLength: 255,
  deviceNameLength: 40,
  shopNameLength: 80,
  /** As much as fits on the foot of an address label. */
  shopAddressLength: 120,
  bankDetailsLength: 500,
  legalAddressLength: 300,
  invoiceFooterLength: 600,
  invoicePrefixLength: 12,
  invoiceNumber: 1e12,
  slugLength: 200,
  emailLength: 254,
  urlLength: 2000,
  descriptionLength: 50_000,
  searchLength: 200,
  passwordMinLength: 8,
  passwordMaxLength: 256,
  resetCodeMinutes: 30,
  invitationDays: 7,
  pairingCodeMinutes: 10,
  /** The name that a kiosk order is called by. */
  callNameLength: 30,
  /** The products that one scan offers to choose from. */
  scanMatches: 50,
  /** A price, in major units. */
  price: 99_999_999,
  /** An order's total, in minor units. Sums of totals stay exact far beyond it. */
  orderTotal: 1e12,
  quantity: 9999,
  stock: 1e9,
  orderLines: 200,
  /** The products of one delivery or count. */
  stockLines: 500,
  /** In one print job. */
  shelfLabels: 3000,
  discountCodeLength: 40,
  discountUses: 1e9,
  pageSize: 500,
  /** Of one list. */
  savedViews: 30,
  viewNameLength: 40,
  viewSearchLength: 4000,
  /** The PDFs in one ZIP file. */
  invoiceFiles: 200,
  bulkOrders: 10_000,
  /** Their ids have to fit in one request. */
  bulkProducts: 25_000,
  /** How far one bulk change may raise prices, in percent. */
  priceRise: 1000,
  /** What the editor makes of one family. An import may bring more. */
  familyOptions: 5,
  optionValues: 100,
  familyVariants: 500,
  /** The longest range of the sales report. */
  reportYears: 10,
  unpaidOrderMinMinutes: 5,
  unpaidOrderMaxMinutes: 365 * 24 * 60,
  paymentTermsDays: 365,
  /** How long a quote holds, unless staff choose a day. */
  quoteDays: 30,
  returnDays: 3650,
  /** Of one order, withdrawn ones too. */
  returnRequests: 10,
  noteLength: 2000,
  customerNoteLength: 500,
  /** In one customer's address book. */
  addresses: 20,
  /** Of one unit. */
  grams: 10_000_000,
  deliveryMethods: 100,
  deliveryZones: 100,
  /** Of one zone. */
  postcodes: 5000,
  /** Of one method. */
  deliveryRates: 50,
  deliverySlots: 50,
  closedDates: 400,
  slotDaysAhead: 90,
  /** Of all methods together, over their days ahead. Any visitor can ask for them. */
  slotsOnOffer: 10_000,
  runStops: 500,
  /** How long a driver's phone stays paired. */
  driverHours: 24,
  /** A pickup with no slot counts as never collected once it has been ready this long. */
  pickupDays: 7,
  reviewLength: 2000,
  /** A tracking number, or a carrier's name. */
  trackingLength: 64,
  /** That a tracking file may give one order. */
  parcels: 50,
  labelLayouts: 100,
  labelColumns: 200,
  /** Visitors who follow the shop live, on one server. The rest fetch again every half minute. */
  liveVisitors: 2000,
  liveVisitorsAtAddress: 200,
  liveStreamsOfSession: 20,
  /** A request's address and headers together. */
  headerBytes: 16 * 1024,
  requestBytes: 1024 * 1024,
  /** What all but staff may hold together, in requests under way and answers not yet read. */
  visitorsBytes: 64 * 1024 * 1024,
  /** Visitors' passwords that may wait to be hashed, from one address. */
  waitingPasswords: 250,
  jsonDepth: 32,
  /** Twice the ids of the largest bulk change. */
  jsonValues: 50_000,
  /** How long the headers, a JSON body and an upload may take to arrive. */
  headerSeconds: 20,
  bodySeconds: 30,
  uploadSeconds: 300,
  /** The highest setting of a rate limit, and the addresses that each keeps count of. */
  rate: 10_000_000,
  ratedAddresses: 20_000,
  pictureBytes: 25 * 1024 * 1024,
  picturePixels: 120e6,
  pictureFetchSeconds: 30,
  galleryPictures: 250,
  /** Files that are matched with products in one request. */
  matchedPictures: 500,
  importBytes: 200 * 1024 * 1024,
  /** The import screen sends a file in parts of this size. */
  importPartBytes: 2 * 1024 * 1024,
  trackingFileBytes: 5 * 1024 * 1024,
  importRows: 1e6,
  importColumns: 2000,
  importTaxClasses: 50,
  leftOutRows: 10_000,
  /** Of one family in a file. Shopify allows as many. */
  importedVariants: 2048,
  /** How many problems, and how many warnings, the import screen lists. */
  previewFindings: 500,
} as const;
