"""Reading and checking level files. docs/levels.md gives the format."""

import re
from collections.abc import Collection
from functools import cache, partial
from pathlib import Path
from typing import Any

from ...engine.checks import instance, listed, number, pair, quoted, whole
from ...engine.errors import BanditError, RulesError
from ...engine.rules import Curves, Rules, check_drawable
from ...saves.assets import ASSETS, load_asset
from ...saves.files import FileError
from ...saves.scenario import SCENARIO_KEYS, TWIST_KEYS, scenario_from
from ...saves.toml_file import did_you_mean, known_keys, read_toml
from ..bots import MOST_VISITORS, Bot
from ..rivals import RIVALS
from ..screens import Screen
from .facts import PLACEHOLDER, GameFacts, MoveFacts, PositionFacts
from .goals import MEASURES, Goal, Job
from .level import Extras, Level, Page, Picture, Prediction, Stage
from .level_checks import check_combinations

MAX_ID = 99
_KEYS = ("id", "title", "idea", "art", "rules", "deals", "extras", "prediction", "goal", "stages")
_NEEDED = ("title", "prediction", "goal", "stages")
_WALKTHROUGHS = {"dots": Screen.DOTS, "futures": Screen.FUTURES}
_ENDINGS = {"limits": Screen.LIMITS}
_GOAL_KEYS = ("text", "measure", "stars")
_PICTURES = [picture.value for picture in Picture]
_POSABLE = (Picture.UPDATE, Picture.CHANGE, Picture.MISS, Picture.AREAS, Picture.CHANCES)
# A page that names no picture gets that of the first of these that it quotes.
_PICTURE_OF_FACT = {
    "costliest": Picture.COSTLIEST,
    "opening": Picture.OPENING,
    "buried": Picture.BURIED,
    "most_shown": Picture.INTERVAL,
    "rival": Picture.SHOWINGS,
}
_RULES_KEYS = [key for key in SCENARIO_KEYS if key not in ("rounds", "aids")]
_DEAL_KEYS = ("start", "rates", "world", *TWIST_KEYS)


@cache
def levels() -> dict[int, Level]:
    """The campaign, by id and in that order. Stars and saved games know a level by its id."""
    found: dict[int, tuple[Level, Path]] = {}
    for path in sorted((ASSETS / "levels").glob("*.toml")):
        level = read_toml(path, partial(level_from, in_campaign=True))
        _, first = found.setdefault(level.id or 0, (level, path))
        if first != path:
            raise FileError(f"{first} and {path.name} both have id {level.id}")
    return {number: found[number][0] for number in sorted(found)}


def read_level(path: Path) -> Level:
    return read_toml(path, level_from)


def level_from(table: dict[str, Any], in_campaign: bool = False) -> Level:
    top = known_keys(table, (*_KEYS, "walkthrough", "ending"), required=_NEEDED)
    if "id" in top:
        whole("id", top["id"], 1, MAX_ID)
    elif in_campaign:
        raise RulesError("id is missing: give it a number that no other level has had")
    rules = known_keys(top.get("rules", {}), _RULES_KEYS, "rules")
    extras = _extras(top.get("extras", {}))
    deals = instance("deals", top.get("deals", []), list, "tables headed [[deals]]")
    dealt = [rules | known_keys(deal, _DEAL_KEYS, "[deals]") for deal in deals]
    stages = []
    for each in instance("stages", top["stages"], list, "tables headed [[stages]]") or [{}]:
        try:
            stages.append(_stage(each, dealt or [rules], extras))
        except BanditError as error:
            raise RulesError(f"in stage {len(stages) + 1} or its [rules], {error}") from error
    level = Level(
        id=top["id"] if in_campaign else None,
        title=_text("title", top["title"], 24),
        idea=_text("idea", top["idea"], 40) if "idea" in top else "",
        art=_one_of("art", top.get("art", "single-ducks"), [*load_asset("ads.toml"), *RIVALS]),
        prediction=_prediction(top["prediction"], stages[0].scenario.rules),
        goal=_goal(top["goal"], stages),
        stages=stages,
        extras=extras,
        source=table,
    )
    if "walkthrough" in top:
        name = _one_of("walkthrough", top["walkthrough"], _WALKTHROUGHS)
        level = level._replace(walkthrough=_WALKTHROUGHS[name])
    if "ending" in top:
        level = level._replace(ending=_ENDINGS[_one_of("ending", top["ending"], _ENDINGS)])
    check_combinations(level)
    return level


def _extras(table: object) -> Extras:
    extras = known_keys(table, Extras._fields, "extras")
    names = listed("rivals", extras.pop("rivals", []))
    rivals = dict.fromkeys(RIVALS[_one_of("a rival", name, RIVALS)] for name in names)
    switches = {key: instance(key, on, bool, "true or false") for key, on in extras.items()}
    return Extras(**switches, rivals=tuple(rivals))


def _prediction(table: object, rules: Rules) -> Prediction:
    keys = known_keys(table, Prediction._fields, "prediction", required=Prediction._fields)
    return Prediction(
        _text("question", keys["question"]),
        [_text("an answer", answer, 60) for answer in _three("answers", keys["answers"])],
        whole("right", keys["right"], 1, 3),
        _page("because", keys["because"], rules),
    )


def _goal(table: object, stages: list[Stage]) -> Goal:
    keys = known_keys(table, (*_GOAL_KEYS, "jobs"), "goal", required=_GOAL_KEYS)
    measure = MEASURES[_one_of("measure", keys["measure"], MEASURES)]
    out_of = measure.points and sum(measure.points(stage.scenario.rules) for stage in stages)
    jobs = [_job(job) for job in listed("jobs", keys.get("jobs", []))]
    if bool(jobs) != (measure is MEASURES["tuning"]):
        raise RulesError("jobs and the measure tuning go together")
    out_of = len(jobs) or out_of
    most = out_of or (1e7 if measure.lower_is_better else 100)
    stars = [number("each of stars", score, 0, most) for score in _three("stars", keys["stars"])]
    if stars != sorted(stars, reverse=measure.lower_is_better):
        order = "highest" if measure.lower_is_better else "lowest"
        raise RulesError(f"stars gives the scores for one, two and three stars: {order} first")
    return Goal(_text("the goal's text", keys["text"]), measure, stars, out_of, jobs)


def _job(entry: object) -> Job:
    visitors, optimism = pair("a job", entry, "its visitors and a good optimism")
    visitors = whole("a job's visitors", visitors, 10, MOST_VISITORS)
    return Job(visitors, Bot().tuned(optimism=optimism).optimism)


def _page(name: str, entry: object, rules: Rules, facts: type | None = None) -> Page:
    """Plain text, or a table that names its picture too."""
    table = entry if isinstance(entry, dict) else {"text": entry}
    keys = known_keys(table, ("text", "picture", "counts"), name, required=("text",))
    text = _text(name, keys["text"], facts=facts)
    usual = (picture for fact, picture in _PICTURE_OF_FACT.items() if f"{{{fact}}}" in text)
    picture = next(usual, Picture.RATES)
    if "picture" in keys:
        picture = Picture(_one_of("picture", keys["picture"], _PICTURES))
    if "counts" not in keys:
        return Page(text, picture)
    if picture not in _POSABLE:
        raise RulesError(f"counts go with the pictures {', '.join(p.value for p in _POSABLE)}")
    counts = listed("counts", keys["counts"])
    priors: Curves = rules.priors if len(set(rules.priors)) > 1 else rules.priors[0]
    if len(counts) == 1 and picture in (Picture.UPDATE, Picture.CHANGE):  # they draw one ad
        counts += [(0, 0)] * (rules.ads - 1)
    check_drawable(len(counts))
    return Page(text, picture, Rules(start=counts, prior=priors))


def _stage(table: object, deals: list[dict[str, Any]], extras: Extras) -> Stage:
    keys = known_keys(table, ("rounds", "notes", "debrief"), "[stages]", required=("rounds",))
    aids = {"samples": extras.samples, "hints": False}
    scenarios = [scenario_from(deal | {"rounds": keys["rounds"], "aids": aids}) for deal in deals]
    scenario = scenarios[0]
    scenario.check_playable()
    if len({each.rules.ads for each in scenarios}) > 1:
        raise RulesError("every deal needs the same number of ads")
    notes = {}
    for key, note in instance("notes", keys.get("notes", {}), dict, "[stages.notes]").items():
        moves = int(key) if key.isdecimal() else key
        whole("each key below [stages.notes], the moves made,", moves, 0, keys["rounds"] - 1)
        notes[moves] = _text(f"note {moves}", note, facts=MoveFacts if moves else PositionFacts)
    pages = listed("debrief", keys.get("debrief", [])) or ["{most_shown}"]
    debrief = [_page("a debrief", page, scenario.rules, GameFacts) for page in pages]
    return Stage(scenario, notes, debrief, [each.rules for each in scenarios])


def _text(name: str, value: object, longest: int = 240, facts: type | None = None) -> str:
    """On one line, and quoting only what `facts` knows."""
    text = " ".join(instance(name, value, str, "text in quotes").split())
    if not 0 < len(text) <= longest:
        raise RulesError(f"{name} takes 1 to {longest} characters, not {len(text)}: {quoted(text)}")
    if hidden := [character for character in text if not character.isprintable()]:
        raise RulesError(f"{name} has the invisible character {hidden[0]!r}: retype {quoted(text)}")
    known = [fact for fact in dir(facts) if not fact.startswith("_")]
    for used in re.findall(r"\{[^{}]*\}|[{}]", text):
        if not PLACEHOLDER.fullmatch(used) or used[1:-1] not in known:
            raise RulesError(
                f"{name} cannot quote {used}{did_you_mean(used.strip('{}').lower(), known)}; "
                f"the names that it can have in braces are: {', '.join(known) or 'none'}"
            )
    return text


def _three(name: str, value: object) -> list[Any]:
    if len(entries := listed(name, value)) != 3:
        raise RulesError(f"{name} needs three entries, not {len(entries)}")
    return entries


def _one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value.lower() not in choices:
        raise RulesError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")
    return value.lower()
