// The published types allow only the library's default players.
declare module 'play-sound' {
  type Player = { readonly player: string | null; play(file: string, onExit: (status: number | null) => void): void };

  export default function findPlayer(options: { players: readonly string[] }): Player;
}
