import type { Skill } from './rules.ts';

/** The source's five d6 tables. */
export const STUFF: Readonly<Record<Skill, { category: string; table: readonly string[] }>> = {
  Talk: {
    category: 'Contacts',
    table: [
      'Member of criminal syndicate',
      'Member of legitimate corporation',
      'Member of local government',
      'Agent of law enforcement',
      'Manager of useful small business',
      'Cultural icon',
    ],
  },
  Drive: {
    category: 'Ship Upgrades',
    table: ["Smuggler's hold", 'Cloaking device', 'Solar sail', 'Drill rig', 'Drone bay', 'Magnetic grapple'],
  },
  Fight: {
    category: 'Weapons',
    table: ['Sniper rifle', 'Shotgun', 'Flechette gun', 'Rocket launcher', 'Chainblade', 'Monomolecular whip'],
  },
  Heal: {
    category: 'Body Upgrades',
    table: [
      'Personalized virus',
      'G-modified animal',
      'Garden of G-modified plants',
      'Low-level psychic powers',
      'Mutant extra limb or face part',
      'Satchel of valuable medicines and drugs',
    ],
  },
  Fix: {
    category: 'Machines',
    table: [
      'Pet robot, non-sapient',
      'AI assistant, sapient',
      'Robot extra limb or face part',
      "Thieves' tools",
      'Jetpack',
      'Satchel of high explosive',
    ],
  },
};
