// The entry of a bundle of its own, which is read only when a player asks for the network.

export { listeningProblem } from './door';
export { drawSecrets } from './encryption';
export { openLink } from './meeting';
export { openRelay } from './relay';
