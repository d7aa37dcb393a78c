import pytest

from game.modes.classic import Classic
from game.modes.rivals import RIVALS
from game.text import narration
from game.views import scoreboard
from tests.driver import Driver, layout_faults


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
@pytest.mark.parametrize("ahead", [True, False])
def test_each_rivals_remark_fits_its_lane(home, monkeypatch, rival, ahead):
    game = Driver.playing(home, Classic(code="otter"))
    game.press("1")
    game.settle()
    game.scene.session.racers[0].rival = rival
    remark = narration._REMARKS[rival.key][ahead]
    monkeypatch.setattr(scoreboard, "rival_remark", lambda key, *_: remark * (key == rival.key))
    assert (remark in game.words(), list(layout_faults(game))) == (True, [])
