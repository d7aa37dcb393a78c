"""What a date looks like."""

import re

# A day and a clock, as a site stamps them in any language. A date that someone typed has no clock.
MOMENT = re.compile(
    r"(?=.{,70}$)(?=.*(\d[:h]\d\d|\s\d\d?\.\d\d(\.\d\d)?(?![\d.]))).*(\d{4}|\d[-/.]\w+[-/.]\d).*"
)
# In ten European languages.
MONTHS = tuple(
    tuple(names.split())
    for names in (
        "jan january januar janvier enero gennaio janeiro januari stycznia января",
        "feb february februar février febrero febbraio fevereiro februari lutego февраля",
        "mar march märz mars marzo março maart marca марта",
        "apr april avril abril aprile kwietnia апреля",
        "may mai mayo maggio maio mei maj maja мая",
        "jun june juni juin junio giugno junho czerwca июня",
        "jul july juli juillet julio luglio julho lipca июля",
        "aug august août agosto augustus augusti sierpnia августа",
        "sep sept set september septembre septiembre settembre setembro września сентября",
        "oct okt out october oktober octobre octubre ottobre outubro października октября",
        "nov november novembre noviembre novembro listopada ноября",
        "dec dez december dezember décembre diciembre dicembre dezembro grudnia декабря",
    )
)
