"""The one place that knows every scene."""

from ..modes.campaign import Lesson
from . import transitions as to
from .base import Context, Scene
from .campaign import CampaignScene
from .class_debrief import ClassDebriefScene
from .code_entry import CodeEntryScene
from .help import HelpScene
from .history import HistoryScene
from .level_debrief import LevelDebriefScene
from .long_run import LongRunScene
from .play import PlayScene
from .prediction import PredictionScene
from .reveal import RevealScene
from .review import ReviewScene
from .rush import RushScene
from .scores import ScoresScene
from .title import TitleScene
from .verdict import VerdictScene


def scene_for(transition: to.Transition, context: Context) -> Scene:
    match transition:
        case to.ToTitle():
            return TitleScene(context)
        case to.ToPlay(session):
            return PlayScene(context, session)
        case to.ToReveal(session) if isinstance(session.mode, Lesson):
            return LevelDebriefScene(context, session, session.mode)
        case to.ToReveal(session):
            return RevealScene(context, session)
        case to.ToVerdict(session):
            return VerdictScene(context, session)
        case to.ToHelp(match):
            return HelpScene(context, match)
        case to.ToReview(record, review):
            return ReviewScene(context, record, review)
        case to.ToLongRun():
            return LongRunScene(context)
        case to.ToCodeEntry():
            return CodeEntryScene(context)
        case to.ToCampaign():
            return CampaignScene(context)
        case to.ToLevel(level):
            return PredictionScene(context, level)
        case to.ToRush():
            return RushScene(context)
        case to.ToScores(score):
            return ScoresScene(context, score)
        case to.ToHistory():
            return HistoryScene(context)
        case to.ToClassDebrief(classroom):
            return ClassDebriefScene(context, classroom)
    raise NotImplementedError(transition)
