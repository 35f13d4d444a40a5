/**
 * What the gentle wording has to leave out, which is not the product's name. `\b` knows only ASCII, so a Cyrillic
 * word's edges are spelt out.
 */
export const WARLIKE = {
  en: /arm(y|ies)|attack|crush|fight|fought|enem|conque|(?<!Paper )battle|\bwars?\b|defen[dcs]|inva[ds]|troop|soldier|destroy|\bkill/i,
  de: /armee|angr[ei]|greif|(?<!fehlge|vor)schl[aäu]g|k[aä]mpf|schlacht|\bkriege?s?\b|feind|erober|verteidig|trupp|soldat|zerstör|vernicht/i,
  pl: /armi|atak|rozbi|walk|walcz|wr[oó]g|podb|bitw|woj[ns]|obro[nń]|żołnierz|niszcz/i,
  ru: /арми|атак|разб[иь](?!ра)|разбе[йи]|враг|враж|битв|сраж|войн|войск|напад|завоев|трофе|солдат|уничтож|(?<!\p{L})бо(й|я|ю|е|и|ем|ёв|ях)(?!\p{L})/iu,
};
