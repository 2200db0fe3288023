/** For each game, the GM's commands that hide some numbers. The numbers differ with `world`, which is 0 or 1. */
export const HIDDEN: Record<string, (world: number) => string[]> = {
  sublight: (world) => [
    `/character create name:Operative hidden:True stats:${3 + world}/${2 + world}/${4 + world}/${1 + world}/${2 + world}`,
    `/character edit name:Operative set:wounds ${500 + world * 111}, max wounds ${800 + world}`,
    `/ship create name:Cruiser hidden:True crew:${3 + world}`,
    `/ship edit ship:Cruiser set:wounds ${500 + world * 111}, max wounds ${800 + world}`,
    '/fight add enemy:Operative',
    '/fight add enemy:Cruiser',
  ],
  trophy: (world) => [
    `/character create name:Operative hidden:True stats:pilot, endurance ${11 + world}, armour ${10 + world}`,
    '/fight end',
    `/fight start enemy:Cruiser hidden:True endurance:${11 + world} guns:1`,
  ],
  firefly: (world) => [
    `/character create name:Operative hidden:True stats:str ${5 + world} dex 1 con ${5 + world} int 1 per 1 will 1 melee ${1 + world}`,
    `/ship create name:Cruiser hidden:True preset:runabout points:${60 + world} crew:${1 + world}`,
    `/ship add ship:Cruiser what:Hard to Kill level:${3 + world}`,
    `/ship add ship:Cruiser what:Sturdy level:${1 + world}`,
    '/ship add ship:Cruiser what:Blaster',
    '/fight add enemy:Cruiser',
  ],
  // Large enough to pass every test and win every Struggle in either world, since outcomes are not secret.
  sail: (world) => [
    `/character create name:Operative hidden:True stats:dice ${29 + world}, luck ${29 + world}, lying ${29 + world}`,
    '/ship create name:Cruiser hidden:True',
    `/ship add ship:Cruiser what:Brig level:${2 + world}`,
    '/struggle add opponent:Operative',
  ],
};
