"""The one place that knows every scene. Each is imported on first use, for a quick start."""

from ..modes.campaign import Lesson
from . import transitions as to
from .base import Context, Scene


def scene_for(transition: to.Transition, context: Context) -> Scene:
    match transition:
        case to.ToTitle():
            from .title import TitleScene

            return TitleScene(context)
        case to.ToMenu(session):
            menu = to.ToCampaign() if isinstance(session.mode, Lesson) else to.ToTitle()
            return scene_for(menu, context)
        case to.ToPlay(session):
            from .play import PlayScene

            return PlayScene(context, session)
        case to.ToReveal(session) if isinstance(session.mode, Lesson):
            from .level_debrief import LevelDebriefScene

            return LevelDebriefScene(context, session, session.mode)
        case to.ToReveal(session):
            from .reveal import RevealScene

            return RevealScene(context, session)
        case to.ToVerdict(session):
            from .verdict import VerdictScene

            return VerdictScene(context, session)
        case to.ToHelp(match, keys):
            from .help import HelpScene

            return HelpScene(context, match, keys)
        case to.ToReview(record, review):
            from .review import ReviewScene

            return ReviewScene(context, record, review)
        case to.ToLongRun():
            from .long_run import LongRunScene

            return LongRunScene(context)
        case to.ToCodeEntry():
            from .code_entry import CodeEntryScene

            return CodeEntryScene(context)
        case to.ToCampaign():
            from .campaign import CampaignScene

            return CampaignScene(context)
        case to.ToLevel(level):
            from .prediction import PredictionScene

            return PredictionScene(context, level)
        case to.ToRush():
            from .rush import RushScene

            return RushScene(context)
        case to.ToScores(score):
            from .scores import ScoresScene

            return ScoresScene(context, score)
        case to.ToHistory():
            from .history import HistoryScene

            return HistoryScene(context)
        case to.ToClassDebrief(classroom):
            from .class_debrief import ClassDebriefScene

            return ClassDebriefScene(context, classroom)
    raise NotImplementedError(transition)
