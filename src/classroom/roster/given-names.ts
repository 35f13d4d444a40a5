import { folded } from './cells';

const NAMES = `
  Aaron Abigail Ada Adam Adrian Agata Agnieszka Ahmed Aiden Aisha Alan Albert Aleksander Aleksandra Alex
  Alexander Alfie Ali Alice Alicja Alina Amelia Amelie Amir Amira Amy Ana Andrea Andreas Andrew Andrzej Aniela
  Anja Ann Anna Anne Annika Anton Antoni Antonia Archie Arthur Aurora Ava Barbara Bartek Bartosz Beata Bella
  Ben Benjamin Bianca Blanka Bob Bruno Caleb Callum Camille Carl Carla Carlos Carmen Carol Caroline Catherine
  Cezary Charles Charlie Charlotte Chloe Chris Christian Christina Christopher Claire Clara Connor Daisy
  Damian Daniel Daria Dave David Dawid Dennis Diana Diego Dominik Dominika Dorota Dylan Edward Eleanor Elena
  Elias Elif Elisa Eliška Eliza Elizabeth Ella Ellie Emil Emilia Emily Emma Emre Eric Erik Erika Eryk Esther
  Ethan Eva Eve Evelyn Evie Ewa Fabian Fatima Felix Filip Finn Fiona Florian Franciszek François Frank
  Franziska Freddie Freya Frieda Gabriel Gabriela George Georgia Giulia Grace Greta Grzegorz Hanna Hannah Hans
  Harry Hassan Heidi Helena Henri Henry Holly Hubert Hugo Ian Ibrahim Ida Iga Ignacy Igor Imogen Inés Ingrid
  Irene Iris Isaac Isabel Isabella Isabelle Isla Ivan Ivy Izabela Jacek Jack Jacob Jake Jakob Jakub James Jan
  Jana Jane Jannik Jasmin Jasmine Jason Javier Jean Jennifer Jessica Jiří Joanna Johanna Johannes John Jonas
  Jonathan Joseph José Joshua Jörg Juan Jule Julia Julian Julie Justyna Jürgen Kacper Kai Kaja Kamil Kamila
  Karl Karol Karolina Kasia Katarzyna Kate Katharina Katie Kevin Kinga Klara Klaus Konrad Kornelia Krzysztof
  Kuba Lara Lars Laura Layla Lea Leah Leila Lena Leni Leo Leon Leonard Leonie Levi Lia Liam Lilly Lily Lina
  Linda Linus Lisa Lotta Louis Louisa Luca Lucas Lucía Lucy Luis Luisa Luise Lukas Łukasz Luke Luna Maciej
  Magdalena Maja Małgorzata Malte Manuel Marcel Marcin Marco Marek Maria Marie Mario Mark Marlene Marta Martin
  Martyna Mary Mateusz Mathilda Matilda Mats Matteo Matthew Matthias Max Maximilian Maya Megan Mehmet Melina
  Merle Mia Michael Michał Miguel Mikołaj Mila Milan Milena Mira Mohammed Molly Monika Moritz Muhammad Nadia
  Naomi Natalia Natalie Nathan Nele Nicholas Nico Nicole Niklas Nikodem Nikola Nils Nina Noah Nora Ola Olaf
  Ole Olga Oliver Olivia Oliwia Omar Ondřej Oscar Oskar Otto Owen Pablo Patrick Patrycja Patryk Paul Paula
  Paulina Pavel Paweł Pedro Peter Petr Petra Philipp Phoebe Pia Pierre Piotr Pola Poppy Priya Rachel Rafael
  Rafał Rebecca Richard Robert Ronja Rosa Rose Ruby Ryan Sam Samuel Sandra Sara Sarah Sean Sebastian Simon
  Sofia Sofie Sophia Sophie Sören Stanisław Stefan Stella Susan Sven Szymon Tamara Teresa Tereza Theo Thomas
  Till Tim Tobias Toby Tom Tomasz Tomáš Tymon Tymoteusz Urszula Valentina Vanessa Vera Victoria Viktor Vincent
  Weronika Wiktor Wiktoria William Wojciech Yasmin Yusuf Zara Zeynep Zoe Zofia Zuzanna Алёна Александр
  Александра Алексей Алина Алиса Анастасия Ангелина Андрей Анна Антон Аня Арина Арсений Артём Артур Богдан
  Борис Вадим Валерия Ваня Варвара Василий Василиса Вера Вероника Виктор Виктория Владимир Владислав Вячеслав
  Галина Георгий Глеб Григорий Даниил Дарья Даша Денис Диана Дима Дмитрий Ева Евгений Евгения Егор Екатерина
  Елена Елизавета Злата Иван Игорь Илья Ирина Карина Катя Кира Кирилл Коля Константин Кристина Ксения Лев Лена
  Леонид Лиза Любовь Людмила Максим Маргарита Марина Мария Марк Матвей Маша Милана Мира Михаил Миша Надежда
  Настя Наталья Никита Николай Нина Оксана Олег Ольга Оля Павел Пётр Петя Полина Роман Руслан Саша Светлана
  Семён Сергей София Софья Степан Таисия Таня Татьяна Тимофей Тимур Ульяна Фёдор Юлия Юрий Яна Ярослав`;

/** Common first names, folded. A few hits are enough to tell which of two columns holds them. */
export const GIVEN_NAMES: ReadonlySet<string> = new Set(folded(NAMES).trim().split(/\s+/));
