/** Invented lists in the manner of school systems: what each shows, its rows with `|` between cells, and its pupils. */
// prettier-ignore
export const EXPORTS: [string, string, string][] = [
  // Columns that were made from the names.
  ['logins under "Name", and German headings',
   `Name|Langname|Vorname|Klasse
    BrandlKor|Brandl|Korbinian|5a
    MuellerSol|Müller|Solveig|5a
    OkaforNg|Okafor|Ngozi|5a`,
   'Korbinian Brandl, Solveig Müller, Ngozi Okafor'],
  ['logins under "name", and surnames under an unknown heading',
   `forename|class|name|official
    Wren|7b|wren.ashby|Ashby
    Idris|7b|idris.colt|Colt
    Ottilie|7b|ottilie.dunn2|Dunn`,
   'Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['logins beside whole names',
   `Name|Pupil|Form
    washby|Wren Ashby|7B
    icolt|Idris Colt|7B
    odunn|Ottilie Dunn|7B`,
   'Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['logins and no header',
   `BrandlAnn|Brandl|Anna|w|04.03.2013
    MuellerSol|Müller|Solveig|w|05.04.2013
    OkaforNg|Okafor|Ngozi|w|06.05.2013`,
   'Anna Brandl, Solveig Müller, Ngozi Okafor'],
  ['logins in another alphabet',
   `name|Фамилия|Имя
    ryabovl|Рябов|Лука
    zimina|Зимина|Ася`,
   'Лука Рябов, Ася Зимина'],

  // Rows that lack what the others have.
  ['points and a test account, in German',
   `Student|ID|SIS User ID|SIS Login ID|Section|Brüche (12)
    Mögliche Punkte|||||10,00
    Brandl, Korbinian|11|s1|kb|5a|8
    Okafor, Ngozi|12|s2|no|5a|
    Testschüler|13||9f8e7d6c5b4a|5a|`,
   'Korbinian Brandl, Ngozi Okafor'],
  ['a test account in a language that is not known',
   `Student|ID|SIS User ID|SIS Login ID|Section|Murtoluvut
    Pisteitä mahdollista|||||10
    Aalto, Eino|11|s1|ea|5a|8
    Koski, Aino|12|s2|ak|5a|7
    Opiskelija, Testi|13||9f8e7d6c5b4a|5a|`,
   'Eino Aalto, Aino Koski'],
  ['averages of a quiz, in Russian',
   `Фамилия|Имя|Адрес электронной почты|Состояние|Оценка/10,00
    Рябов|Лука|l@example.org|Завершено|8,00
    Зимина|Ася|a@example.org|Завершено|6,00
    Среднее по группе||||7,00
    Общее среднее||||7,00`,
   'Лука Рябов, Ася Зимина'],
  ['an average under headings that are not known',
   `Soyadı|Adı|E-posta|Not/10,00
    Yılmaz|Elif|e@example.org|8,00
    Kaya|Emre|k@example.org|6,00
    Demir|Deniz|d@example.org|7,00
    Genel ortalama|||7,00`,
   'Elif Yılmaz, Emre Kaya, Deniz Demir'],
  ['dates and points below the header',
   `Last Name|First Name|Email Address|Fractions|Angles
    Date|||3 Sep|10 Sep
    Points|||10|20
    Ashby|Wren|w@example.org|8|15
    Colt|Idris|i@example.org||`,
   'Wren Ashby, Idris Colt'],
  ['more summaries than pupils',
   `Name|Test 1|Test 2
    Wren Ashby|8|15
    Idris Colt|6|11
    Class Average|7|13
    Highest|8|15
    Lowest score|6|11`,
   'Wren Ashby, Idris Colt'],
  ['a mean with an unknown label',
   `Name|Test 1|Test 2
    Wren Ashby|8|15
    Idris Colt|6|12
    Ottilie Dunn|9|12
    Keskiarvo|7.67|13`,
   'Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['a total with no number',
   `Lp.|Uczeń|Obecności
    1|Radosław Wilga|20
    2|Bogna Sroka|18
    |Frekwencja klasy|95%`,
   'Radosław Wilga, Bogna Sroka'],
  ['titles and no header, in German',
   `Mathe 5a|||3. Sep.|10. Sep.
    |||Brüche|Winkel
    Classroom öffnen|||10|20
    ||||
    Kursdurchschnitt|||8|15,3
    Brandl|Korbinian|korbinian.brandl@example.org|8|15
    Okafor|Ngozi|ngozi.okafor@example.org|7|12`,
   'Korbinian Brandl, Ngozi Okafor'],

  // Pupils who lack something.
  ['a newcomer with only a name',
   `Surname|Forename|UPN|Reg|DOB|Mark
    Ashby|Wren|A8230001|7B|01/02/2014|8
    Colt|Idris|A8230002|7B|03/04/2014|6
    Dunn|Ottilie||||`,
   'Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['a pupil with one name, and one with no address',
   `First name|Last name|Email|Mark
    Sukarno||s@example.org|7
    Wren|Ashby|w@example.org|8
    Idris|Colt|i@example.org|6
    Ottilie|Dunn||7`,
   'Sukarno, Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['a short row that begins with its year',
   `Year 5|Wren|Ashby|w@example.org
    Year 5|Idris|Colt|
    Year 5|Ottilie|Dunn|o@example.org`,
   'Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['names that are words of summaries',
   `Name|Email|Mark
    Max Mean|m@example.org|7
    Wren Points||8
    Idris Colt|i@example.org|6
    Ottilie Test|o@example.org|7
    Max||7`,
   'Max Mean, Wren Points, Idris Colt, Ottilie Test, Max'],

  // Roles.
  ['roles in German',
   `Nachname|Vorname|Rolle
    Lehmann|Gudrun|Lehrkraft
    Brandl|Korbinian|Schüler
    Okafor|Ngozi|Schülerin
    Okafor|Chidi|Erziehungsberechtigter
    Huber|Resi|Sekretariat`,
   'Korbinian Brandl, Ngozi Okafor'],
  ['more adults than pupils, under "Typ konta"',
   `Typ konta|Imię|Nazwisko
    rodzic|Halina|Wilga
    uczeń|Radosław|Wilga
    opiekun prawny|Zenon|Sroka
    uczennica|Bogna|Sroka
    nauczyciel|Teodor|Kruk`,
   'Radosław Wilga, Bogna Sroka'],
  ['roles and no header',
   `Wren|Ashby|student
    Idris|Colt|student
    Hester|Vane|teacher`,
   'Wren Ashby, Idris Colt'],
  ['offices that pupils hold',
   `Name|Role
    Wren Ashby|Class rep
    Idris Colt|Pupil
    Ottilie Dunn|
    Hester Vane|Non-editing teacher`,
   'Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['whom to ring',
   `Name|Contact|Relationship
    Wren Ashby|Hester Ashby|Mother
    Idris Colt|Bram Colt|Father
    Ottilie Dunn|Una Dunn|Aunt`,
   'Wren Ashby, Idris Colt, Ottilie Dunn'],
  ['teachers above students',
   `Teachers
    Hester Vane
    Students
    Wren Ashby
    Idris Colt`,
   'Wren Ashby, Idris Colt'],
  ['a table of staff below',
   `Name|E-mail
    Wren Ashby|w@example.org
    Idris Colt|i@example.org

    Teacher name|E-mail
    Hester Vane|h@example.org`,
   'Wren Ashby, Idris Colt'],
];
