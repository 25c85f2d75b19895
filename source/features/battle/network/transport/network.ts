// The entry of a bundle of its own, which is read only when a player asks for the network.

export { openLink } from './connecting';
export { drawSecrets } from './encryption';
export { listeningProblem } from './listener';
export { openRelay } from './relay';
