"""The words by which forms and course sites head their columns, and the shapes of their cells.

Patterns for headings are matched against `heading_words`.
"""

import re
import unicodedata

_LEAD_IN = re.compile(
    r"^(q?\d+[:. ]+)?((please )?(enter|type|write|paste|give) |what(\'s| is) )?(your |student's )?"
)
_ASIDE = re.compile(r"\([^()]*\)")


def heading_words(heading: str) -> str:
    """ "12: What is your StudentID (8 digits)?" and "student_id" both give "student id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_|<[^<>]*>", " ", unicodedata.normalize("NFKC", heading))
    words = " ".join((_ASIDE.sub(" ", spaced).strip() or spaced).casefold().split())
    return (_LEAD_IN.sub("", words) or words).strip(" ?:*.¿")


# Names
_NAME = "name|nom|nombre|nome|naam|navn|namn|nimi|имя|фио|氏名|名前|姓名|이름|성명"
_GIVEN = "(first|given|fore) ?name|vorname|prénom|voornaam|förnamn|fornavn|imię|etunimi|jméno"
_FAMILY = (
    "(last|family|sur) ?name|nachname|nom de famille|apellidos?|cognome|sobrenome|achternaam"
    "|efternamn|e[ft]ternavn|nazwisko|фамилия|familienname|apelidos?|sukunimi|příjmení|soyad"
)
GIVEN_NAME = re.compile(rf"\b({_GIVEN})s?\b|^(first|名|ad)$")
FAMILY_NAME = re.compile(rf"\b({_FAMILY})\b|^(last|姓|성)$")
ANY_NAME = re.compile(
    rf"\b((full|student)?({_NAME})s?|{_GIVEN}|{_FAMILY})\d?\b|名前|^(first|last|姓|名|성|ad)$"
)
JUST_A_NAME = re.compile(
    rf"(user |student |respondent |participant )?(full ?|display )?({_NAME})( complet\w?)? ?\d?"
    r"|students?|vollständiger name|who( are you)?|first and last name"
)
SOMEONE_ELSES = re.compile(
    r"\b(user|file|course|class|group|team|form|quiz|section|survey|test|item) ?names?\b|utilisat"
    r"|de usuario|preferred"
    r"|\b(ta|tutor|teacher|instructor|lecturer|professor|partner|grader|marker)s?\b"
)
PARTNERS = re.compile(r"\b(partner|neighbou?r|team ?mate)")
REMARKS = re.compile(r"comment|kommentar|feedback|notes?\b|remark|stat(e|us)|section|group")
NOBODY = re.compile(
    r"\W*+(an[oó]n[iy]m\w*|аноним\w*|匿名|n/a|none|unknown|idk|unanswered|0+)?\W*", re.I
)

# What else tells students apart
STUDENT_ID = re.compile(
    r"(.* )?(student|user|sis|login|net|campus|university|school|org defined) ?id\W*(number|no)?"
    r"|(.* )?(student|matriculation|registration|roll|candidate) ?(number|no|#)"
    r"|u?id([ -]?(number|no))?|user ?name|login|identifier|external (data )?reference"
    r"|benutzername|anmeldename|nom d.utilisateur|nombre de usuario"
)
BARE_ID = re.compile("id")
EMAIL_HEADING = re.compile(r"(recipient )?e-?mail( address|-adresse)?")

# Attempts
ATTEMPT = re.compile(r"(attempt|try|submission|versuch|tentative|intento) ?(number|no|#)?")
TIME_HEADING = re.compile(
    r"time ?stamp|zeitstempel|horodat\w+|marca temporal|(start|end|completion) (date|time)"
    r"|(date )?submitted( on| at)?|date|time|when"
)
HANDED_IN = re.compile(r"submi|complet|finish|\bend|\bfin\b|recorded|stamp|beendet|fertig|terminé")
NOT_AN_ATTEMPTS_TIME = re.compile(r"birth|due|taken|elapsed|duration|dauer|graded?\b|export")

# Codes
CODE_HEADING = re.compile(r"(results? ?|ergebnis)?(codes?|código|codice|kod|код)|ergebnis|result")
PLAYED = re.compile(r"\b(first|game|try|attempt)\b")
ANSWER = re.compile(r"(response|answer|antwort|réponse|respuesta)( text)? ?\d*")
QUESTION = re.compile(r"(question|frage|pregunta)( text| title)? ?\d*")
MODEL_ANSWER = re.compile(
    r"((right|correct|model|sample) (answer|response)s?|richtige antwort|réponse (correcte|juste)"
    r"|respuesta correcta|(example|sample)( result)?( code)?) ?\d*|.*\[feedback\]|feedback - .*"
)
_FOR_EXAMPLE = r"like|e\. ?g|eg|example|such as|z\. ?b|beispiel|exemple|ej(emplo)?|ex|np|например"
BEFORE_AN_EXAMPLE = re.compile(rf"(\b({_FOR_EXAMPLE})|例|例えば)( this| code)?\W*$", re.I)
EXAMPLE_STUDENT = re.compile(r"\W*(example|e\.g\.|beispiel|exemple|ejemplo)(\W.*)?", re.I)

# Cells
SITES_OWN_ROW = re.compile(
    r'\{"ImportId".*|points possible|(overall|group) average|open-ended response'
    r"|gesamtdurchschnitt|moyenne globale|promedio general",
    re.I,
)
ID_NUMBER = re.compile(
    r"(?!(1[5-9]\d{6}|19|20)\d\d$)#?[\w/-]{0,6}?\d{4,12}[A-Za-z]?"
)  # no Unix time or year
EMAIL = re.compile(r"[^\s@]+@[^\s@]+")
WORDS = re.compile(r"[^\d@]+")
HAS_DIGIT = re.compile(r"\D*\d.*")
CLOCK = re.compile(r"(?<![\d:+])(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?")
DATE = re.compile(
    r"\D{0,16}(\d{1,4}([-/.年] ?)\d\d?([-/.月] ?)\d{1,4}|\d\d?\D{3,20}(\d\d|\d{4})\b"
    r"|[^\W\d]{3,9}\.? \d\d?\D{1,4}\d{4}).{0,40}"
)
