/** What the gentle wording has to leave out. `\b` knows only ASCII, so a Cyrillic word's edges are spelt out. */
export const WARLIKE = {
  en: /arm(y|ies)|attack|crush|fight|enem|conque/i,
  de: /armee|angr[ei]|greif|schl[aäu]g|k[aä]mpf/i,
  pl: /armi|atak|rozbi|walk|walcz|wr[oó]g|podb/i,
  ru: /арми|атак|разб[иье]|враг|враж|(?<!\p{L})бо(й|я|ю|е|и|ем|ёв|ях)(?!\p{L})/iu,
};
