import * as real from '../../source/features/battle/network/transport/network';

/** The real network, with short pauses before a retry. */
export const network = {
  ...real,
  openLink: (desired, tell) => real.openLink(desired, tell, { firstRetry: 50, longestRetry: 200 }),
};
