"""The one place that knows every scene."""

from collections.abc import Callable

from ..modes.screens import Screen
from .agency.briefing import BriefingScene
from .agency.clients import ClientsScene
from .agency.contract import ContractScene
from .agency.ending import RunEndScene
from .agency.lobby import AgencyScene
from .agency.retainer import RetainerScene
from .agency.settlement import SettlementScene
from .agency.shop import ShopScene
from .base import Scene
from .campaign.debrief import LevelDebriefScene
from .campaign.dots.scene import DotsScene
from .campaign.estimates import BuildUpScene, LimitsScene
from .campaign.finale import FinaleScene
from .campaign.map import CampaignScene
from .campaign.play import LevelScene
from .campaign.prediction import PredictionScene
from .campaign.workshop import WorkshopScene
from .code_entry import CodeEntryScene
from .first_game import FirstGameScene
from .grading.debrief import ClassDebriefScene
from .grading.results import ClassResultsScene
from .grading.upload import UploadScene
from .help import HelpScene
from .history import HistoryScene
from .long_run import LongRunScene
from .play import PlayScene
from .puzzles.lobby import PuzzlesScene
from .puzzles.rated import PuzzleScene
from .puzzles.rush import RushScene
from .puzzles.scores import ScoresScene
from .reveal import RevealScene
from .review import ReviewScene
from .sandbox.scene import SandboxScene
from .title import TitleScene
from .verdict import VerdictScene

SCENES: dict[Screen, Callable[..., Scene]] = {
    Screen.TITLE: TitleScene,
    Screen.PLAY: PlayScene,
    Screen.FIRST_GAME: FirstGameScene,
    Screen.HELP: HelpScene,
    Screen.REVEAL: RevealScene,
    Screen.VERDICT: VerdictScene,
    Screen.REVIEW: ReviewScene,
    Screen.LONG_RUN: LongRunScene,
    Screen.CODE_ENTRY: CodeEntryScene,
    Screen.HISTORY: HistoryScene,
    Screen.CLASS_DEBRIEF: ClassDebriefScene,
    Screen.CLASS_RESULTS: ClassResultsScene,
    Screen.UPLOAD: UploadScene,
    Screen.CAMPAIGN: CampaignScene,
    Screen.DOTS: DotsScene,
    Screen.PREDICTION: PredictionScene,
    Screen.LEVEL: LevelScene,
    Screen.FUTURES: BuildUpScene,
    Screen.LIMITS: LimitsScene,
    Screen.LEVEL_DEBRIEF: LevelDebriefScene,
    Screen.WORKSHOP: WorkshopScene,
    Screen.FINALE: FinaleScene,
    Screen.SANDBOX: SandboxScene,
    Screen.PUZZLES: PuzzlesScene,
    Screen.PUZZLE: PuzzleScene,
    Screen.RUSH: RushScene,
    Screen.SCORES: ScoresScene,
    Screen.AGENCY: AgencyScene,
    Screen.CLIENTS: ClientsScene,
    Screen.BRIEFING: BriefingScene,
    Screen.CONTRACT: ContractScene,
    Screen.SETTLEMENT: SettlementScene,
    Screen.SHOP: ShopScene,
    Screen.RETAINER: RetainerScene,
    Screen.RUN_END: RunEndScene,
}
