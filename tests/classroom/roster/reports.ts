/** More lists as in `exports.ts`: those with several tables, and other hard ones. */
// prettier-ignore
export const REPORTS: [string, string, string][] = [
  // People who are there twice, and people of one name.
  ['a meeting in German, where all present',
   `1. Zusammenfassung
    Besprechungstitel|Mathe 5a
    Teilnehmer|3

    2. Teilnehmer
    Name|Erster Beitritt|E-Mail|Rolle
    Lehmann, Gudrun|03.09.26, 09:00:00|g@example.org|Organisator
    Brandl, Korbinian|03.09.26, 09:01:00|k@example.org|Referent
    Ngozi Okafor (Gast)|03.09.26, 09:02:00||Referent

    3. Aktivitäten in der Besprechung
    Uhrzeit|Name|Aktion
    03.09.26, 09:00:00|Lehmann, Gudrun|Hand gehoben
    03.09.26, 09:01:00|Brandl, Korbinian|Hand gehoben
    03.09.26, 09:02:00|Ngozi Okafor (Gast)|Hand gehoben
    03.09.26, 09:22:00|Ngozi Okafor (Gast)|Applaus`,
   'Korbinian Brandl, Ngozi Okafor'],
  ['a log of joining and leaving',
   `Full Name|User Action|Timestamp
    Wren Ashby|Joined|9/3/26, 9:00:00 AM
    Idris Colt|Joined|9/3/26, 9:01:00 AM
    Wren Ashby|Left|9/3/26, 9:20:00 AM
    Wren Ashby|Joined|9/3/26, 9:21:00 AM`,
   'Wren Ashby, Idris Colt'],
  ['a row for each guardian',
   `Lp.|Nazwisko|Imię|PESEL|Telefon opiekuna
    1|Wilga|Radosław|13210100001|600100200
    2|Wilga|Radosław|13210100001|600100201
    3|Sroka|Bogna|13220200002|600100202
    4|Sroka|Bogna|13230300003|600100203`,
   'Radosław Wilga, Bogna Sroka, Bogna Sroka'],
  ['a form that was sent twice',
   `ID|Completion time|Email|Name
    1|9/3/26 9:00|w@example.org|Wren Ashby
    2|9/3/26 9:01|i@example.org|Idris Colt
    3|9/3/26 9:05|w@example.org|Wren Ashby
    4|9/3/26 9:06|i2@example.org|Idris Colt`,
   'Wren Ashby, Idris Colt, Idris Colt'],
  ['twins with one address, and namesakes with one mark',
   `Name|Email|Class|Score
    Wren Ashby|ashby@example.org|7B|80
    Rook Ashby|ashby@example.org|7B|75
    Idris Colt||7B|70
    Idris Colt||7B|70`,
   'Wren Ashby, Rook Ashby, Idris Colt, Idris Colt'],
  ['two classes with a namesake at the same number',
   `Klasse 5a
    Nr.|Name|Vorname
    1|Brandl|Korbinian
    2|Okafor|Ngozi

    Klasse 5b
    Nr.|Vorname|Name
    1|Korbinian|Brandl
    2|Solveig|Müller`,
   'Korbinian Brandl, Ngozi Okafor, Korbinian Brandl, Solveig Müller'],

  // Where a surname ends.
  ['two first names, and two surnames',
   `Nr|Nazwisko i imiona
    1|Wilga Radosław Jan
    2|Sroka Bogna Ludmiła
    3|Kruk Zawadzka Anna
    4|van der Berg Sanne Marie`,
   'Radosław Jan Wilga, Bogna Ludmiła Sroka, Anna Kruk Zawadzka, Sanne Marie van der Berg'],
  ['surnames in capitals',
   `Nom et prénom|Classe
    LE GALL Maël Yann|6A
    ROUX PETIT Anne|6A`,
   'Maël Yann LE GALL, Anne ROUX PETIT'],
  ['Spanish surnames',
   `Apellidos y nombre|Curso
    Soto Vidal Nuria|5A
    Ríos Mora José Luis|5A`,
   'Nuria Soto Vidal, José Luis Ríos Mora'],

  // Whole reports.
  ['short logins with figures',
   `Name|Vorname|Amtlich|Klasse
    oltm01|Fenna|Oltmann|5a
    riek02|Jost|Rieke|5a
    aydi01|Merve|Aydin|5a`,
   'Fenna Oltmann, Jost Rieke, Merve Aydin'],
  ['a meeting whose host is tagged',
   `Name (Original Name)|User Email|Join Time|Leave Time|Duration (Minutes)|Guest
    Hester Vane (Host)|h@example.org|09/03/2026 09:00:00|09/03/2026 09:45:00|45|No
    Wren Ashby||09/03/2026 09:00:00|09/03/2026 09:15:00|15|Yes
    Idris Colt||09/03/2026 09:00:00|09/03/2026 09:45:00|45|Yes
    Wren Ashby||09/03/2026 09:16:00|09/03/2026 09:45:00|29|Yes
    Una Dunn||09/03/2026 09:00:00|09/03/2026 09:45:00|45|Yes`,
   'Wren Ashby, Idris Colt, Una Dunn'],
  ['a meeting in Polish',
   `1. Podsumowanie
    Tytuł spotkania|Matematyka 5a
    Uczestnicy, którzy wzięli udział|3
    Godzina rozpoczęcia|3.09.2026, 09:00:00

    2. Uczestnicy
    Imię i nazwisko|Pierwsze dołączenie|Ostatnie wyjście|Adres e-mail|Rola
    Teodor Kruk|3.09.2026, 09:00:00|3.09.2026, 09:45:00|t@example.org|Organizator
    Bogna Sroka|3.09.2026, 09:00:00|3.09.2026, 09:45:00|b@example.org|Uczestnik
    Radosław Wilga|3.09.2026, 09:00:00|3.09.2026, 09:45:00|r@example.org|Osoba prowadząca

    3. Działania podczas spotkania
    Imię i nazwisko|Godzina dołączenia|Godzina wyjścia|Adres e-mail|Rola
    Teodor Kruk|3.09.2026, 09:00:00|3.09.2026, 09:45:00|t@example.org|Organizator
    Bogna Sroka|3.09.2026, 09:00:00|3.09.2026, 09:45:00|b@example.org|Uczestnik
    Radosław Wilga|3.09.2026, 09:00:00|3.09.2026, 09:45:00|r@example.org|Osoba prowadząca`,
   'Bogna Sroka, Radosław Wilga'],
  ['a footer of counts',
   `Registration Group 7B
    Tutor: Mrs H Vane
    Name|Gender|DOB|Adno
    ASHBY, Wren|F|01 February 2014|004411
    COLT, Idris|M|03 April 2014|004412
    DUNN, Una|F|05 June 2014|004413
    Males: 1|Females: 2|Total: 3|`,
   'Wren ASHBY, Idris COLT, Una DUNN'],
  ['patronymics under "Обучающийся"',
   `Журнал 5А класса
    Математика
    №|Обучающийся|01.09|03.09|Средний балл
    1|Рябов Лука Ильич|5|4|4,5
    2|Зимина Ася Петровна|н|4|4
    3|Лосев Савва Олегович|3||3
    |Средний балл по классу|4|4|3,8`,
   'Лука Рябов, Ася Зимина, Савва Лосев'],
  ['a column of functions',
   `Vorname|Nachname|Funktion
    Gudrun|Lehmann|Klassenlehrerin
    Fenna|Oltmann|Klassensprecherin
    Jost|Rieke|
    Merve|Aydin|`,
   'Fenna Oltmann, Jost Rieke, Merve Aydin'],
  ['roles in a language that is not known',
   `Etunimi|Sukunimi|Rooli
    Sari|Niemi|Opettaja
    Eino|Aalto|Oppilas
    Aino|Koski|Oppilas
    Onni|Laine|Oppilas`,
   'Eino Aalto, Aino Koski, Onni Laine'],
  ['titles and no header, in Russian',
   `Математика 5А|||3 сент.|10 сент.
    |||Дроби|Углы
    Открыть Класс|||10|20
    ||||
    Средний балл|||8|15,3
    Рябов|Лука|u1@example.org|8|15
    Зимина|Ася|u2@example.org|7|12
    Лосев|Савва|u3@example.org|9|19`,
   'Лука Рябов, Ася Зимина, Савва Лосев'],
  ['a small id that comes again',
   `id|name
    1|Wren Ashby
    2|Idris Colt
    3|Una Dunn
    1|Wren Ashby`,
   'Wren Ashby, Idris Colt, Una Dunn'],
  ['a table of something else below',
   `Name|Email
    Wren Ashby|w@example.org
    Idris Colt|i@example.org
    Una Dunn|u@example.org

    Assignment|Due
    Fractions Quiz|3 Sep
    Angles Homework|10 Sep`,
   'Wren Ashby, Idris Colt, Una Dunn'],
  ['titles that fill a last column too',
   `Maths 7|||3 Sep|seen
    Open Classroom|||10|seen
    Ashby|Mira|m@example.org|8|seen
    Colt|Idris|i@example.org|7|seen`,
   'Mira Ashby, Idris Colt'],
  ['a role in wide letters',
   `Name|Role
    Wren Ashby|ｓｔｕｄｅｎｔ
    Idris Colt|student`,
   'Wren Ashby, Idris Colt'],
  ['a teacher among the titles',
   `Teacher|Hester Vane
    Wren|Ashby|F|w@example.org
    Idris|Colt|M|i@example.org`,
   'Wren Ashby, Idris Colt'],
  ['a namesake alone on the last page',
   `Name|Class
    Wren Ashby|5a
    Idris Colt|5a
    Name|Class
    Wren Ashby|5b`,
   'Wren Ashby, Idris Colt, Wren Ashby'],
  ['surnames that are roles, and no header',
   `Wren|Kind|5a
    Anna|Lehrer|5a
    Idris|Colt|5a
    Ben|Dunn|5a`,
   'Wren Kind, Anna Lehrer, Idris Colt, Ben Dunn'],
  ['roles by their initials, under a vague heading',
   `Name|Vorname|Typ
    Vane|Hester|L
    Ashby|Wren|S
    Colt|Idris|S`,
   'Wren Ashby, Idris Colt'],
  ['initials that are no roles',
   `First name|Last name|Status|Type
    Wren|Ashby|P|S
    Idris|Colt|P|M
    Ben|Dunn|L|L`,
   'Wren Ashby, Idris Colt, Ben Dunn'],
  ['a table about the meeting, which shares headings with the list',
   `Meeting ID|Topic|User Email|Duration (Minutes)|Participants
    812345|Maths 7|h@example.org|45|2

    Name (Original Name)|User Email|Duration (Minutes)
    Wren Ashby|w@example.org|44
    Idris Colt|i@example.org|43`,
   'Wren Ashby, Idris Colt'],
  ['a title of two cells over a short list',
   `Grundschule am Park
    Klasse 2b||Schuljahr 2026/27
    Klassenleitung: Frau Vane
    1|Ashby|Anna
    2|Dunn|Ben
    3|Colt|Paul
    Anzahl: 3
    Stand: 03.09.2026`,
   'Anna Ashby, Ben Dunn, Paul Colt'],
  ['girls and boys apart',
   `Girls
    Wren Ashby

    Boys (2)
    Idris Boys
    Ben Dunn`,
   'Wren Ashby, Idris Boys, Ben Dunn'],
  ['statistics round rows that have only marks',
   `Name|Test 1|Test 2
    Out of|10|20
    Wren Ashby|8|12
    Dev Colt|7|19
    Ben Out|3|11
    Std Dev|2.6|4.4`,
   'Wren Ashby, Dev Colt, Ben Out'],
  ['a role as a heading over yes and no',
   `first|last|is_teacher|Teacher informed
    Hester|Vane|true|no
    Wren|Ashby|false|yes
    Idris|Colt|false|no`,
   'Wren Ashby, Idris Colt'],
  ['a webinar, with a part for its host',
   `Attendee Report
    Host Details
    Attended|User Name (Original Name)|Email|Join Time
    Yes|Hester Vane|h@example.org|9:00
    Attendee Details
    Attended|User Name (Original Name)|Email|Join Time
    Yes|Wren Ashby|w@example.org|9:00
    Yes|Idris Colt|i@example.org|9:01
    Yes|Wren Ashby|w@example.org|9:20`,
   'Wren Ashby, Idris Colt'],
];
