// TC-21: there is no year zero, so JavaScript's year -62 is 63 BC.
const LANDING = { year: -62, month: 6, day: 23 };
const DAY_AND_MONTH = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

export function campaignDate(daysSinceLanding: number): string {
  const date = new Date(Date.UTC(LANDING.year, LANDING.month, LANDING.day + daysSinceLanding));
  const year = date.getUTCFullYear();
  return `${DAY_AND_MONTH.format(date)} ${year > 0 ? `AD ${year}` : `${1 - year} BC`}`;
}
