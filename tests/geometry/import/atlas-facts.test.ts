import { expect, test } from 'vitest';
import { namedMap } from '../../../src/geometry/gallery';
import { partnersOf } from '../../../src/geometry/map';

test.each([
  ['germany', 'Berlin', 'Brandenburg'],
  ['germany', 'Bremen', 'Niedersachsen'],
  ['germany', 'Saarland', 'Rheinland-Pfalz'],
  ['germany', 'Hamburg', 'Niedersachsen, Schleswig-Holstein'],
  ['germany', 'Thüringen', 'Bayern, Hessen, Niedersachsen, Sachsen, Sachsen-Anhalt'],
  ['poland', 'Opolskie', 'Dolnośląskie, Łódzkie, Śląskie, Wielkopolskie'],
  ['poland', 'Podlaskie', 'Lubelskie, Mazowieckie, Warmińsko-mazurskie'],
  ['poland', 'Małopolskie', 'Podkarpackie, Śląskie, Świętokrzyskie'],
  ['austria', 'Wien', 'Niederösterreich'],
  ['austria', 'Tirol', 'Kärnten, Salzburg, Vorarlberg'],
  ['france', 'Bretagne', 'Normandie, Pays de la Loire'],
  ['france', 'Grand Est', 'Bourgogne-Franche-Comté, Hauts-de-France, Île-de-France'],
  ['italy', 'Umbria', 'Lazio, Marche, Toscana'],
  ['italy', "Valle d'Aosta", 'Piemonte'],
  ['brazil', 'Amapá', 'Pará'],
  ['brazil', 'São Paulo', 'Mato Grosso do Sul, Minas Gerais, Paraná, Rio de Janeiro'],
  ['asia', 'Mongolia', 'China, Russia'],
  ['asia', 'Qatar', 'Saudi Arabia'],
  ['asia', 'Türkiye', 'Armenia, Azerbaijan, Georgia, Iran, Iraq, Syria'],
  ['asia', 'Afghanistan', 'China, Iran, Pakistan, Tajikistan, Turkmenistan, Uzbekistan'],
  ['asia', 'Malaysia', 'Brunei, Indonesia, Thailand'],
])('in %s, %s borders only %s', async (atlas, name, neighbours) => {
  const { countries, borders } = await namedMap(atlas);
  const country = countries.findIndex((each) => each.name === name);
  expect(
    partnersOf(borders, country)
      .map((other) => countries[other].name)
      .join(', '),
  ).toBe(neighbours);
});
