/** English words that say nothing about which file is meant. */
export const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can could did do
  does doesn doing don each for from had has have having he her here him his how i if in into is isn it its just
  like ll me more most my no nor not of on once only or other our out over own please re same she should so some
  such than that the their them then there these they this those through to too until up us ve very was we were
  what when where which while who why will with without won would you your`.split(/\s+/),
);
